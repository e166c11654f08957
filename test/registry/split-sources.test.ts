import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { extentOf, isEnough, type Source } from '../../src/registry/evidence.js';
import { splitSources, type EarlierSides } from '../../src/registry/split-sources.js';

const noHistory: EarlierSides = { learned: new Set(), heldOut: new Set() };

function forms(count: number, change: (index: number) => Partial<Source> = () => ({})): Source[] {
  return Array.from({ length: count }, (_, index) => ({
    id: `id${index}`,
    key: `key${index}`,
    site: 'one.example',
    known: 6,
    representative: 6,
    corrected: false,
    ...change(index),
  }));
}

const idsOf = (sources: Iterable<Source>) => [...sources].map((source) => source.id).sort();

const anyForms = fc
  .array(fc.record({ key: fc.nat(80), site: fc.nat(14), representative: fc.nat(8), corrected: fc.boolean() }), {
    maxLength: 80,
    size: 'max',
  })
  .map((drawn) =>
    forms(drawn.length, (index) => ({
      ...drawn[index],
      key: `key${drawn[index]!.key}`,
      site: `site${drawn[index]!.site}`,
    })),
  );

describe('the split between learning and judging', () => {
  test('learns from the first corrections, whatever else is stored', () => {
    for (let first = 0; first < 39; first++) {
      const all = forms(40, (index) => ({ corrected: index === first || index === first + 1 }));
      expect([...splitSources(all, noHistory).heldOut].filter((form) => form.corrected)).toEqual([]);
    }
  });

  test('holds out enough of a small domain to judge by', () => {
    const { by, heldOut } = splitSources(forms(8), noHistory);
    expect(by).toBe('source');
    expect(isEnough(extentOf([...heldOut]))).toBe(true);
  });

  test('holds out about a fifth of many sites, each whole', () => {
    const all = forms(600, (index) => ({ site: `site${index % 200}` }));
    const { by, heldOut } = splitSources(all, noHistory);
    const sites = new Set([...heldOut].map((form) => form.site));
    expect(by).toBe('site');
    expect(heldOut.size).toBe(3 * sites.size);
    expect(Math.abs(sites.size - 40)).toBeLessThan(15);
  });

  test('never parts copies of a form, leaves half to learn from, and ignores the order', () => {
    const property = fc.property(anyForms, (all) => {
      const { heldOut } = splitSources(all, noHistory);
      const keys = new Set([...heldOut].map((form) => form.key));
      expect(idsOf(all.filter((form) => keys.has(form.key)))).toEqual(idsOf(heldOut));
      expect(2 * keys.size).toBeLessThanOrEqual(new Set(all.map((form) => form.key)).size);
      expect(idsOf(splitSources(all.toReversed(), noHistory).heldOut)).toEqual(idsOf(heldOut));
    });
    fc.assert(property, { seed: 1 });
  });

  test('keeps each form on its side, when trained again and as the domain grows', () => {
    const property = fc.property(anyForms, fc.nat(80), (all, size) => {
      const first = all.slice(0, size);
      const before = splitSources(first, noHistory).heldOut;
      const keysOf = (sources: Source[]) => new Set(sources.map((source) => source.key));
      const earlier = { heldOut: keysOf([...before]), learned: keysOf(first.filter((form) => !before.has(form))) };
      expect(idsOf(splitSources(first, earlier).heldOut)).toEqual(idsOf(before));

      const grown = all.map((form) => ({
        ...form,
        corrected: form.corrected && !(earlier.heldOut.has(form.key) && !first.includes(form)),
      }));
      const after = splitSources(grown, earlier).heldOut;
      expect(idsOf(grown.slice(0, size).filter((form) => after.has(form)))).toEqual(idsOf(before));
    });
    fc.assert(property, { seed: 2 });
  });
});
