import { lastingPart, looksGenerated } from './generated-names.js';
import type { JoinedField, JoinedForm } from './join-frames.js';

/** What tells a field from the others in its form. `caption` is the text next to it, for a field with no lasting name. */
export function fieldKey(field: JoinedField, caption: string): string {
  const choice = field.value === null ? '' : lastingPart(field.value);
  if (field.name && !looksGenerated(field.name))
    return `name ${field.name} ${field.value === null ? '' : keptValue(field.value)}`;
  // An id can be generated in ways that nothing gives away, so words come first.
  const declared = field.links.find(({ via }) => via !== 'aria-describedby')?.text;
  const words = declared || field.ariaLabel || field.placeholder || field.title || caption;
  return `${field.kind} ${words ? `words ${lastingPart(words)}` : `id ${lastingPart(field.id ?? '')}`} ${choice}`;
}

/** A number names a choice, such as a product or a year; other generated values are tokens. */
function keptValue(value: string): string {
  return /^\d{1,9}$/.test(value) ? value : lastingPart(value);
}

/** What tells a form from the others in the page at `pageUrl`, whichever fields it has. */
export function formKey({ implied, name, id, action, submits }: JoinedForm, pageUrl: string | null): string {
  if (name && !looksGenerated(name)) return `name ${name}`;
  const path = pathOf(action);
  if (path && path !== pathOf(pageUrl)) return `action ${path}`;
  // Ids with digits in them are often counters.
  if (!implied && id && !/\d/.test(id) && !looksGenerated(id)) return `id ${id}`;
  return `button ${
    submits
      .at(-1)
      ?.text.replace(/\P{L}+/gu, ' ')
      .trim() ?? ''
  }`;
}

function pathOf(url: string | null): string {
  return lastingPart(url?.replace(/[?#;].*/s, '').replace(/^\w+:\/\/[^/]*/, '') ?? '');
}

/** 64 bits from two rounds of FNV-1a with different primes. This also runs in pages, where hashing is asynchronous. */
export function fingerprintOf(key: string): string {
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  for (let index = 0; index < key.length; index++) {
    low = Math.imul(low ^ key.charCodeAt(index), 0x01000193);
    high = Math.imul(high ^ key.charCodeAt(index), 0x5bd1e995);
    high ^= high >>> 15;
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}
