/** Text from pages and users, with nothing left in it that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

export function percent(fraction: number): string {
  return (100 * fraction).toFixed(1);
}

/** A line of JSONL. JSON leaves the C1 controls as they are, and some terminals obey them. */
export function jsonLine(record: object): string {
  const escape = (control: string): string => `\\u00${control.charCodeAt(0).toString(16)}`;
  return `${JSON.stringify(record).replace(/[\u007f-\u009f]/g, escape)}\n`;
}
