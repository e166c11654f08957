import type { Random } from '../../src/common/random.js';

const ODD_VALUES = [
  null,
  true,
  -1,
  0,
  1,
  0.5,
  7,
  2 ** 31,
  1e308,
  -1e308,
  '',
  '__proto__',
  'constructor',
  '\0',
  '\ud800',
  [],
  [[]],
  [null],
  {},
];

function pick<T>(items: ArrayLike<T>, random: Random) {
  return items[Math.floor(random() * items.length)]!;
}

/** A copy in which one value, at any depth, is missing, repeated, taken from a sibling or odd. */
export function damageJson(value: any, random: Random): any {
  if (typeof value !== 'object' || value === null || Object.keys(value).length === 0) return pick(ODD_VALUES, random);
  const entries = Object.entries(value);
  // Nested values are tried more often, as they hold more to damage.
  const [first, second] = [pick(entries, random), pick(entries, random)];
  const entry = typeof first[1] === 'object' ? first : second;
  const roll = random();
  if (roll < 0.06) entries.splice(entries.indexOf(entry), 1);
  else if (roll < 0.09) entries.push([pick(['__proto__', 'constructor', 'extra'], random), entry[1]]);
  else if (roll < 0.14) entry[1] = pick(entries, random)[1];
  else if (roll < 0.18) entry[1] = pick(ODD_VALUES, random);
  else entry[1] = damageJson(entry[1], random);
  return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

/** A copy that is cut short, or has one byte changed or a stretch missing. */
export function damageBytes(bytes: Uint8Array, random: Random) {
  const at = Math.floor(random() * bytes.length);
  const [before, after] = [bytes.subarray(0, at), bytes.subarray(at + 1)];
  const changed = Buffer.from([bytes[at]! ^ (1 + Math.floor(random() * 255))]);
  return Buffer.concat(pick([[before], [before, changed, after], [before, after.subarray(20)]], random));
}
