// Mediated schemas: their accuracy on TEL-8 and on the pairs, and their cost as a domain grows.
import { readdirSync } from 'node:fs';
import { z } from 'zod';
import { groupBy } from '../../src/common/collections.js';
import { readJsonl } from '../../src/common/files.js';
import type { Tally } from '../../src/common/metrics.js';
import { seededRandom, type Random } from '../../src/common/random.js';
import type { ConceptForm } from '../../src/matching/concepts/types.js';
import type { Field } from '../../src/matching/field.js';
import { conceptNamesOf, recordSchema } from '../../src/matching/match-records.js';
import { corpusPath } from '../support.js';

const goldSchema = z.object({ fields: z.array(z.object({ concept: z.string().nullable() })) });

/** Over the pairs of fields that have a gold concept and come from two forms of one domain. */
export async function tallyTel8(): Promise<Tally> {
  const tally = { wanted: 0, given: 0, right: 0 };
  for (const file of readdirSync(corpusPath('matching', 'tel8'))) {
    const path = corpusPath('matching', 'tel8', file);
    const [records, gold] = [await readJsonl(path, recordSchema), await readJsonl(path, goldSchema)];
    const names = conceptNamesOf(records);
    const fields = gold
      .flatMap(({ fields }, form) =>
        fields.map(({ concept }, at) => ({ form, wanted: concept, given: names.get(records[form]!)![at] })),
      )
      .filter(({ wanted }) => wanted !== null);
    const placed = fields.filter(({ given }) => given !== null);
    tally.wanted += pairsAcrossForms(fields, ({ wanted }) => wanted);
    tally.given += pairsAcrossForms(placed, ({ given }) => given);
    tally.right += pairsAcrossForms(placed, ({ wanted, given }) => `${wanted}\n${given}`);
  }
  return tally;
}

function pairsAcrossForms<T extends { form: number }>(items: T[], keyOf: (item: T) => unknown): number {
  const pairsWithin = (key: (item: T) => unknown): number =>
    [...groupBy(items, key).values()].reduce((sum, { length }) => sum + (length * (length - 1)) / 2, 0);
  return pairsWithin(keyOf) - pairsWithin((item) => `${item.form} ${String(keyOf(item))}`);
}

/**
 * Forms of distinct sites, made from real ones. Each drops some fields, borrows others, and words a tenth of them as no
 * other form does, so that the count of concepts keeps growing as it would on the web.
 */
export function* variedForms(real: Field[][], count: number): Generator<ConceptForm> {
  const random = seededRandom(1);
  const pick = <T>(items: T[]): T => items[Math.floor(random() * items.length)]!;
  for (let form = 0; form < count; form++) {
    const fields = pick(real).flatMap((field): Field[] => {
      const chance = random();
      if (chance < 0.1) return [];
      if (chance < 0.2) return [field, pick(pick(real))];
      if (chance < 0.3)
        return [
          { ...field, label: `${inventWord(random)} ${inventWord(random)}`, name: inventWord(random), type: null },
        ];
      return [chance < 0.6 ? { ...field, name: `${inventWord(random)}_${field.name}` } : field];
    });
    yield { site: `site ${form}`, fields: fields.map((field, index) => ({ ...field, id: `${form} ${index}` })) };
  }
}

function inventWord(random: Random): string {
  return Array.from({ length: 7 }, () => String.fromCharCode(97 + Math.floor(26 * random()))).join('');
}
