import { createHash } from 'node:crypto';
import { groupBy } from '../common/collections.js';
import { extentOf, isEnough, type Source } from './evidence.js';

/** The share of sites, or of forms, that is always held out. */
const HELD_OUT_SHARE = 0.2;
/** With fewer sites than this, holding out a whole one would hide too much from the learner. */
const MANY_SITES = 10;

/** The ids and keys of the sources that earlier versions learned from, and of those that they held out. */
export interface EarlierSides {
  learned: Set<string>;
  heldOut: Set<string>;
}

export interface Split<S> {
  by: 'site' | 'source';
  heldOut: Set<S>;
}

export function isAmong(source: Pick<Source, 'id' | 'key'>, idsAndKeys: Set<string>): boolean {
  return idsAndKeys.has(source.id) || idsAndKeys.has(source.key);
}

/**
 * Chooses the sources that a new version is judged on. No seed plays a part, and a source keeps the side that it had
 * for earlier versions, so that any two versions of a model can be judged on sources that neither learned from.
 */
export function splitSources<S extends Source>(sources: S[], earlier: EarlierSides): Split<S> {
  const teaching = sources.filter((source) => source.known > 0);
  const by = new Set(teaching.map((source) => source.site)).size >= MANY_SITES ? 'site' : 'source';
  const copies = [...groupBy(teaching, (source) => source.key).values()].map(copiesAsOne);
  const wasLearned = (unit: Unit<S>): boolean => unit.copies.some((copy) => isAmong(copy, earlier.learned));
  const wasHeldOut = (unit: Unit<S>): boolean =>
    !wasLearned(unit) && unit.copies.some((copy) => isAmong(copy, earlier.heldOut));

  const groups = [...groupBy(copies, (unit) => (by === 'site' ? unit.site : unit.key))]
    .filter(([, units]) => !units.some(wasLearned))
    .map(([name, units]) => ({
      rank: units.some(wasHeldOut) ? 0 : rankOf(name),
      units: units.filter((unit) => !wasHeldOut(unit)),
    }))
    .sort((a, b) => a.rank - b.rank);

  const side = new HeldOutSide(copies);
  for (const unit of copies.filter(wasHeldOut).sort((a, b) => rankOf(a.key) - rankOf(b.key))) side.offer([unit]);
  for (const { rank, units } of groups) if (rank < HELD_OUT_SHARE) side.offer(units);
  const usual = [...side.units];

  // A small domain holds out more than its share, but only if that makes enough to judge by.
  for (const { rank, units } of groups) {
    if (side.isEnough) break;
    if (rank >= HELD_OUT_SHARE && units.some((unit) => unit.representative > 0)) side.offer(units);
  }
  return { by, heldOut: new Set((side.isEnough ? side.units : usual).flatMap((unit) => unit.copies)) };
}

/** The copies of one source, which are never parted. */
interface Unit<S> extends Source {
  copies: S[];
}

function copiesAsOne<S extends Source>(copies: S[]): Unit<S> {
  return {
    ...copies[0]!,
    site: copies.map((copy) => copy.site).sort()[0]!,
    representative: extentOf(copies).answers,
    corrected: copies.some((copy) => copy.corrected),
    copies,
  };
}

/** A number in [0, 1) that depends on nothing but the name. */
function rankOf(name: string): number {
  return createHash('sha256').update(name).digest().readUInt32BE() / 2 ** 32;
}

/** Takes at most half of all sources and a third of the corrected ones, so that first corrections are always learned. */
class HeldOutSide<S extends Source> {
  readonly units: Unit<S>[] = [];
  #room: number;
  #roomForCorrected: number;
  readonly #extent = { sources: 0, answers: 0 };

  constructor(all: Unit<S>[]) {
    this.#room = Math.floor(all.length / 2);
    this.#roomForCorrected = Math.floor(all.filter((unit) => unit.corrected).length / 3);
  }

  get isEnough(): boolean {
    return isEnough(this.#extent);
  }

  offer(units: Unit<S>[]): void {
    const corrected = units.filter((unit) => unit.corrected).length;
    if (units.length > this.#room || corrected > this.#roomForCorrected) return;
    this.#room -= units.length;
    this.#roomForCorrected -= corrected;
    for (const unit of units) this.units.push(unit);
    const { sources, answers } = extentOf(units);
    this.#extent.sources += sources;
    this.#extent.answers += answers;
  }
}
