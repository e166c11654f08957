import { z } from 'zod';
import { gather, getOrInsert } from '../../common/collections.js';
import type { SnapshotField } from '../../snapshot/types.js';
import type { Candidate } from '../candidates.js';
import { wordsOfName } from '../words.js';

/** For each term, on how many sites it was seen in a label, and on how many in other text near a field. */
export const lexiconSchema = z.array(z.tuple([z.string(), z.int().min(0), z.int().min(0)]));
export type LexiconData = z.infer<typeof lexiconSchema>;

export interface Usage {
  inLabels: number;
  elsewhere: number;
}

/** With a cue, the term is a word as it goes with that cue. */
export type Lexicon = (term: string, cue?: string) => Usage | undefined;

/** A term of fewer sites is left out: it says little, and may be someone's name. */
const LEAST_SITES = 3;
const MOST_WORDS = 8;
const CUE_WORDS = 3;
/** A term that `cuedTerm` made. */
const CUED = /^([^=~ ]+) (.+)$/;

/** By cue first, so that looking a word up joins no strings. */
export function lexiconOf(data: LexiconData): Lexicon {
  const byCue = new Map<string | undefined, Map<string, Usage>>();
  for (const [stored, inLabels, elsewhere] of data) {
    const [, cue, term = stored] = CUED.exec(stored) ?? [];
    getOrInsert(byCue, cue, () => new Map<string, Usage>()).set(term, { inLabels, elsewhere });
  }
  return (term, cue) => byCue.get(cue)?.get(term);
}

/** Text inside a field is counted apart: "Select" is a poor label there, and "Email" a good one anywhere. */
export function wholeTerm({ origin, wording }: Candidate): string {
  return `${origin === 'text' ? '=' : '~'}${wording!.key.core.slice(0, 32)}`;
}

export function wordTerms({ origin, wording }: Candidate): string[] {
  const words = wording!.words.slice(0, MOST_WORDS);
  return origin === 'text' ? words : words.map((word) => `_${word}`);
}

/** The words of a field's markup that hint at what it asks for. */
export function cuesOf({ kind, name, id, autocomplete }: SnapshotField): string[] {
  const words = wordsOfName(`${name ?? id ?? ''} ${autocomplete ?? ''}`).filter((word) => /\D\D/.test(word));
  return [`<${kind}>`, ...words.slice(-3)];
}

/** Maps each pair of one of a candidate's first words and a cue. */
export function mapCued<T>(cues: string[], { wording }: Candidate, map: (word: string, cue: string) => T): T[] {
  return gather(wording?.words.slice(0, CUE_WORDS) ?? [], (word) => cues.map((cue) => map(word, cue)));
}

export function cuedTerm(word: string, cue: string | undefined): string {
  return cue === undefined ? word : `${cue} ${word}`;
}

/** Counts each term once a site. */
export class LexiconBuilder {
  private readonly totals = new Map<string, Usage>();
  private readonly sites = new Map<string, Map<string, Usage>>();

  add(site: string, terms: string[], where: keyof Usage): void {
    const ofSite = getOrInsert(this.sites, site, () => new Map<string, Usage>());
    const unused = (): Usage => ({ inLabels: 0, elsewhere: 0 });
    for (const term of terms) {
      const usage = getOrInsert(ofSite, term, unused);
      if (usage[where] === 0) getOrInsert(this.totals, term, unused)[where]++;
      usage[where] = 1;
    }
  }

  /** The lexicon as it would be had the site never been seen, which is how the model will meet new sites. */
  without(site: string): Lexicon {
    const ofSite = this.sites.get(site);
    return (word, cue) => {
      const term = cuedTerm(word, cue);
      const [total, own] = [this.totals.get(term), ofSite?.get(term)];
      const usage =
        total && own ? { inLabels: total.inLabels - own.inLabels, elsewhere: total.elsewhere - own.elsewhere } : total;
      return usage && isKept(usage) ? usage : undefined;
    };
  }

  build(): LexiconData {
    return [...this.totals]
      .filter(([, usage]) => isKept(usage))
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([term, { inLabels, elsewhere }]) => [term, inLabels, elsewhere]);
  }
}

function isKept({ inLabels, elsewhere }: Usage): boolean {
  return Math.max(inLabels, elsewhere) >= LEAST_SITES;
}

export function labelOdds(usage: Usage | undefined): number {
  return usage ? Math.log((usage.inLabels + 0.5) / (usage.elsewhere + 0.5)) : 0;
}
