import { rounded } from '../../common/rounded.js';
import { DATE_PARTS, partOf } from '../contrasts.js';
import { isTelling } from '../evidence.js';
import { isPrompt } from '../match-options.js';
import { plainText } from '../terms/plain-text.js';
import { termsOfText } from '../terms/terms-of.js';
import { heaviest, type Cluster } from './cluster.js';
import { KEPT_VALUES, type Entry } from './entries.js';
import type { Concept, ConceptMemory, Counts } from './types.js';

const KEPT_TERMS = 32;
const KEPT_TEXTS = 50;
const SHOWN_SYNONYMS = 20;

/** A cluster as a concept. `before` is what it was without `entries`; leave it out if they are all its members. */
export function describe(id: string, cluster: Cluster, entries: Entry[], before?: Concept): Concept {
  const tally = (key: Exclude<keyof ConceptMemory, 'format' | 'senses'>, textsOf: (entry: Entry) => string[]): Counts =>
    countTexts(before?.memory[key] ?? [], entries, textsOf, key === 'values' ? KEPT_VALUES : KEPT_TEXTS);
  const memory: ConceptMemory = {
    format: 1,
    senses: cluster.senses.map(({ size, sum }) => ({
      size,
      terms: heaviest(sum, KEPT_TERMS).map(([term, weight]) => [term, rounded(weight, 3)]),
    })),
    labels: tally('labels', ({ label }) => [label.replace(/^[\s*]+|[\s*:]+$/g, '')]),
    names: tally('names', ({ name }) => [name]),
    values: tally('values', ({ values }) => values),
    kinds: tally('kinds', ({ kind }) => [kind]),
    types: tally('types', ({ type }) => (isTelling(type) ? [type] : [])),
  };
  memory.values = memory.values.filter(([text]) => !isPrompt(plainText(text)));
  const kind = memory.kinds[0]?.[0] ?? 'text';
  const [type, typed = 0] = memory.types[0] ?? [];
  const curated = cluster.origin?.curated ?? false;
  const label = (memory.labels[0] ?? memory.names[0])?.[0] ?? type ?? kind;
  const name = curated ? cluster.origin!.name : withPart(label, cluster);
  return {
    id,
    name,
    curated,
    forms: (before?.forms ?? 0) + new Set(entries.map(({ form }) => form)).size,
    synonyms: memory.labels
      .flatMap(([text]) => (plainText(text) === plainText(name) ? [] : text))
      .slice(0, SHOWN_SYNONYMS),
    values: memory.values.map(([text]) => text),
    kind,
    type: 2 * typed > cluster.size ? type! : null,
    memory,
  };
}

/** The day, the month and the year of a date often share a label, and must not share a name. */
function withPart(label: string, { senses }: Cluster): string {
  const part = senses[0] && partOf(senses[0].vector, DATE_PARTS);
  return part && !termsOfText(label).some(({ text }) => text === part) ? `${label} (${part})` : label;
}

/** The commonest texts. Those that differ only in case, accents or punctuation count as the commonest of them. */
function countTexts(before: Counts, entries: Entry[], textsOf: (entry: Entry) => string[], kept: number): Counts {
  const exact = new Map(before);
  for (const entry of entries) for (const text of textsOf(entry)) exact.set(text, (exact.get(text) ?? 0) + 1);
  const alike = new Map<string, [string, number]>();
  for (const [text, count] of heaviest(exact, Infinity)) {
    const key = plainText(text);
    const [first, sum] = alike.get(key) ?? [text.trim(), 0];
    if (key) alike.set(key, [first, sum + count]);
  }
  return heaviest(alike.values(), kept);
}
