/**
 * A feature is known by a 32-bit hash of its name and value, since building and looking up a string for each would
 * take most of the time. Models store these numbers, so a change here is a new version of the model's format.
 */
export function hash(before: number, value: string | number): number {
  let sum = Math.imul(before ^ (before >>> 15) ^ 47, 0x2c1b3c6d);
  if (typeof value === 'number') return Math.imul(sum ^ (sum >>> 13) ^ value, 0x297a2d39);
  for (let i = 0; i < value.length; i++) sum = Math.imul(sum ^ value.charCodeAt(i), 0x01000193);
  return sum;
}
