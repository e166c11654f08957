import { z } from 'zod';
import { forestSchema, ForestScorer, type Forest } from '../../learn/forest.js';
import { GROUP_FEATURES } from './group-ballots.js';
import { LOCAL_FEATURES } from './describer.js';
import { lexiconOf, lexiconSchema, type Lexicon, type LexiconData } from './lexicon.js';
import { FORM_FEATURES } from './second-pass.js';

export interface Ranker {
  lexicon: LexiconData;
  /** Scores each candidate taken alone. */
  first: Forest;
  /** Scores the best few again, knowing what the first pass made of the whole form. */
  second: Forest;
  /** Scores the captions that a set of fields may share. */
  groups: Forest;
}

export const rankerSchema = z.object({
  lexicon: lexiconSchema,
  first: forestSchema(LOCAL_FEATURES),
  second: forestSchema(FORM_FEATURES),
  groups: forestSchema(GROUP_FEATURES),
});

export interface CompiledRanker {
  lexicon: Lexicon;
  first: ForestScorer;
  second: ForestScorer;
  groups: ForestScorer;
}

const compiled = new WeakMap<Ranker, CompiledRanker>();

export function compileRanker(ranker: Ranker): CompiledRanker {
  if (!compiled.has(ranker)) {
    compiled.set(ranker, {
      lexicon: lexiconOf(ranker.lexicon),
      first: new ForestScorer(ranker.first, LOCAL_FEATURES),
      second: new ForestScorer(ranker.second, FORM_FEATURES),
      groups: new ForestScorer(ranker.groups, GROUP_FEATURES),
    });
  }
  return compiled.get(ranker)!;
}
