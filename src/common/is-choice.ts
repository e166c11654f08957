/** Whether a field is one choice among others: a radio button or a checkbox. */
export function isChoice({ kind }: { kind?: string }): boolean {
  return kind === 'radio' || kind === 'checkbox';
}
