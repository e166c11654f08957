import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { FormlexError } from '../../src/common/errors.js';
import { decodeSnapshot, encodeSnapshot, parseSnapshot } from '../../src/snapshot/format.js';
import { lastingPart } from '../../src/snapshot/generated-names.js';
import { sharedRenderer } from '../render/support.js';

const html = '<form><label>Name <input name="a"></label><input type="password"><select><option>A</select><button>Go';
const snapshot = await sharedRenderer().render({ html });
const copy = (): any => JSON.parse(JSON.stringify(snapshot));
const SEEDED = { seed: 1, numRuns: 300 };

function expectClearError(work: () => unknown) {
  try {
    work();
  } catch (error) {
    expect(error).toBeInstanceOf(FormlexError);
  }
}

describe('a stored snapshot', () => {
  test('comes back as it was', () => {
    expect(decodeSnapshot(encodeSnapshot(snapshot))).toEqual(snapshot);
  });

  test('of a newer format is refused', () => {
    expect(() => decodeSnapshot(gzipSync(JSON.stringify({ format: 2 })))).toThrow(/format 2.*Upgrade/);
  });

  test('that is cut short is refused', () => {
    const bytes = encodeSnapshot(snapshot);
    const refused = (length: number) => expect(() => decodeSnapshot(bytes.slice(0, length))).toThrow(FormlexError);
    fc.assert(fc.property(fc.nat(bytes.length - 1), refused), SEEDED);
  });
});

describe('a snapshot from outside', () => {
  test.each<[string, (state: any) => unknown]>([
    ['before its parent', (state) => (state.nodes[1].parent = 1)],
    ['names a node', (state) => (state.texts[0].node = 99)],
    ['names a form', (state) => (state.fields[0].form = 1)],
    ['links to a text', (state) => state.fields[0].links[0].texts.push(99)],
    ['out of order', (state) => state.fields.reverse()],
    ['not reported once', (state) => (state.fields[1].fingerprint = state.fields[0].fingerprint)],
    ['box.x', (state) => (state.fields[0].box.x = 1e300)],
  ])('is refused with "%s"', (message, damage) => {
    const damaged = copy();
    damage(damaged.states[0]);
    expect(() => parseSnapshot(damaged)).toThrow(message);
  });

  test('loses any password, and whatever is no part of the format', () => {
    const given = copy();
    Object.assign(given.states[0].fields[1], { defaultValue: 'secret', typed: 'secret' });
    expect(JSON.stringify(parseSnapshot(given))).not.toContain('secret');
  });

  test('with any one value replaced is accepted or gives a clear error', () => {
    const placesIn = (value: any): [any, string][] =>
      Object.keys(typeof value === 'object' ? (value ?? {}) : {}).flatMap((key) => [
        [value, key],
        ...placesIn(value[key]),
      ]);
    const replace = (at: number, value: unknown) => {
      const damaged = copy();
      const places = placesIn(damaged);
      const [holder, key] = places[at % places.length]!;
      holder[key] = value;
      expectClearError(() => parseSnapshot(damaged));
    };
    fc.assert(fc.property(fc.nat(), fc.jsonValue(), replace), SEEDED);
  });
});

describe('a name', () => {
  test.each(['email', 'address2', 'billing[first_name]', 'ctl00$Main$txtCity', 'facade', 'cvv'])(
    '%s is kept',
    (name) => {
      expect(lastingPart(name)).toBe(name);
    },
  );

  test.each([
    [':r1:', ':r2a:'],
    ['ember412', 'ember97'],
    ['mat-input-0', 'mat-input-13'],
    ['field_a3f9c2e1', 'field_77b0d4aa'],
    ['input-58211', 'input-90417'],
  ])('%s is the same as %s', (one, other) => {
    expect(lastingPart(one)).toBe(lastingPart(other));
  });
});
