import { getOrInsert } from '../../common/collections.js';
import { isChoice } from '../../common/is-choice.js';
import { ORIGINS, type Candidate } from '../candidates.js';
import { gapY } from '../geometry.js';
import type { Phrase } from '../phrases.js';
import { DOWN, UP } from '../sight-lines.js';
import type { FieldView } from './field-features.js';
import { pairOf, type Pair } from './pair-features.js';

/** A candidate that the first pass kept. */
export interface Contender {
  view: FieldView;
  candidate: Candidate;
  /** Its row of the first pass; empty if the field needs no second. */
  row: Float32Array;
  score: number;
  chance: number;
  /** By `HABITS`: what it has in common with the captions of other fields. */
  traits: number[];
}

/** A designer sets the captions of a form alike: on one side, in one type, and at one place in the markup. */
export const HABITS = ['side', 'type', 'markup', 'offset'] as const;

export function contenderOf(
  view: FieldView,
  candidate: Candidate,
  row: Float32Array,
  score: number,
  chance: number,
): Contender {
  const pair = candidate.phrase && pairOf(view, candidate.phrase);
  return {
    view,
    candidate,
    row,
    score,
    chance,
    traits: pair ? traitsOf(pair) : HABITS.map((_, habit) => hashOf(-1 - habit, ORIGINS.indexOf(candidate.origin))),
  };
}

function traitsOf({ view, phrase, direction, follows, common, fieldBox, textBox }: Pair): number[] {
  const { lead, wording, node } = phrase;
  const offset = direction === UP || direction === DOWN ? gapY(fieldBox, textBox) : fieldBox.x - textBox.x;
  return [
    hashOf(1, direction),
    hashOf(2, lead.fontSize * 10, lead.fontWeight + Number(wording.raw.includes(':')), lead.color),
    hashOf(3, Number(follows), view.slot.node.depth - common.depth, node.depth - common.depth),
    hashOf(4, direction, Math.round(offset / 4)),
  ];
}

/** Small enough to be a quick key. Two traits that collide only blur one feature. */
function hashOf(habit: number, a: number, b = 0, c = 0): number {
  return (
    (Math.imul(habit, 0x9e3779b1) ^ Math.imul(a, 0x85ebca6b) ^ Math.imul(b, 0xc2b2ae35) ^ Math.imul(c, 0x27d4eb2f)) >>>
    2
  );
}

/** What the first pass made of all the fields of a state. */
export class FormContext {
  /** For each text, the two fields that claim it most strongly. */
  private readonly claims = new Map<number, Claim[]>();
  private readonly claimTotals = new Map<number, number>();
  /** For the choices and for the other fields of each form: how many there are, and how many have each trait. */
  private readonly tallies = new Map<number, { fields: number; traits: Map<number, number> }>();

  constructor(readonly shortlists: Contender[][]) {
    for (const shortlist of shortlists) {
      const tally = getOrInsert(this.tallies, peersOf(shortlist[0]!.view), () => ({
        fields: 0,
        traits: new Map<number, number>(),
      }));
      tally.fields++;
      const own = new Map<number, Claim>();
      for (const contender of shortlist) {
        const { traits, chance, candidate } = contender;
        for (const trait of traits) tally.traits.set(trait, (tally.traits.get(trait) ?? 0) + chance);
        for (let text = candidate.phrase?.first ?? 0; candidate.phrase && text <= candidate.phrase.last; text++) {
          getOrInsert(own, text, () => ({ contender, chance: 0 })).chance += chance;
        }
      }
      for (const [text, claim] of own) {
        const claims = getOrInsert(this.claims, text, () => []);
        claims.push(claim);
        claims.sort((a, b) => b.chance - a.chance).splice(2);
        this.claimTotals.set(text, (this.claimTotals.get(text) ?? 0) + claim.chance);
      }
    }
  }

  /** The strongest claim of another field to any of a phrase. */
  rivalFor(view: FieldView, { first, last }: Phrase): Claim | undefined {
    let rival: Claim | undefined;
    for (let text = first; text <= last; text++) {
      const claim = this.claims.get(text)?.find(({ contender }) => contender.view !== view);
      if (claim && claim.chance > (rival?.chance ?? 0)) rival = claim;
    }
    return rival;
  }

  /** How many fields claim a text, in all. */
  claimsTo(text: number): number {
    return this.claimTotals.get(text) ?? 0;
  }

  peerCount(view: FieldView): number {
    return this.tallies.get(peersOf(view))!.fields - 1;
  }

  /** The share of the field's peers whose caption has this trait too; -1 if it has no peers. */
  habitShare({ view, traits }: Contender, habit: number): number {
    const tally = this.tallies.get(peersOf(view))!;
    const own = chanceWhere(this.shortlists[view.slot.first], (other) => other.traits[habit] === traits[habit]);
    return tally.fields > 1 ? (tally.traits.get(traits[habit]!)! - own) / (tally.fields - 1) : -1;
  }
}

export interface Claim {
  contender: Contender;
  chance: number;
}

export function chanceWhere(shortlist: Contender[] | undefined, test: (contender: Contender) => boolean): number {
  return shortlist ? shortlist.reduce((sum, contender) => sum + (test(contender) ? contender.chance : 0), 0) : -1;
}

function peersOf({ field }: FieldView): number {
  return 2 * field.form + Number(isChoice(field));
}
