import type { Prisma } from './generated/client.js';

/** PostgreSQL refuses NUL and lone surrogates, in text and in JSON; each becomes U+FFFD. */
export function storableText(text: string): string {
  return text.toWellFormed().replaceAll('\0', '\ufffd');
}

/** JSON.stringify writes those characters, and no others, as these escapes. An escaped backslash is stepped over. */
const UNSTORABLE_ESCAPE = /\\\\|\\u(?:0000|d[89a-f][\da-f]{2})/g;

/** As JSON, with every string made storable. */
export function storableJson(value: unknown): string {
  return JSON.stringify(value).replace(UNSTORABLE_ESCAPE, (escape) => (escape === '\\\\' ? escape : '\ufffd'));
}

/** Plain data, as a Json column takes it. */
export function asJson(value: object): Prisma.InputJsonValue {
  return JSON.parse(storableJson(value)) as Prisma.InputJsonValue;
}
