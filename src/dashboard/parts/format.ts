export function formatNumber(value: number): string {
  return value.toLocaleString('en-US', { maximumFractionDigits: 3 });
}

/** Only 1 is shown as 100%. */
export function formatPercent(share: number, digits = 0): string {
  const highest = share < 1 ? 100 - 10 ** -digits : 100;
  return `${Math.min(share * 100, highest).toFixed(digits)}%`;
}

export function formatSigned(value: number, digits: number): string {
  return `${value < 0 ? '−' : '+'}${Math.abs(value).toFixed(digits)}`;
}

export function countOf(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : plural}`;
}

/** `ROLLED_BACK`, `not-explored` and `gapAbove` as words. */
export function wordsOf(constant: string): string {
  const words = constant
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[_-]/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function describeAnswer(aspect: string, text: string | null): string {
  return text === null ? `It has no ${aspect}.` : `Its ${aspect} is now “${text}”.`;
}
