const LONGEST = 48;

/** Equation 1: the longest common subsequence over the length of the shorter string, of their first 48 characters. */
export function normalisedLcs(first: string, second: string): number {
  const [a, b] = [first.slice(0, LONGEST), second.slice(0, LONGEST)];
  if (!a || !b) return 0;
  const lengths = new Uint8Array(b.length + 1);
  for (let i = 0; i < a.length; i++) {
    for (let j = 1, diagonal = 0; j <= b.length; j++) {
      const above = lengths[j]!;
      lengths[j] = a.charCodeAt(i) === b.charCodeAt(j - 1) ? diagonal + 1 : Math.max(above, lengths[j - 1]!);
      diagonal = above;
    }
  }
  return lengths[b.length]! / Math.min(a.length, b.length);
}
