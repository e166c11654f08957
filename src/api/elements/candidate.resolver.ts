import { isDeepStrictEqual } from 'node:util';
import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { explainPages } from '../../jobs/extraction/explain-pages.js';
import type { ScoredCandidate } from '../../labels/types.js';
import type { Element as ElementRow } from '../../store/generated/client.js';
import type { Context } from '../core/context.js';
import { rowLoader } from '../core/loaders.js';
import { Candidate, Feature } from './mapping.type.js';

export interface CandidateOfElement extends ScoredCandidate {
  element: ElementRow;
}

const loadExplanation = rowLoader(
  (_db, pageIds, services) => explainPages(services, pageIds),
  (explanation) => explanation.pageId,
);

@Resolver(() => Candidate)
export class CandidateResolver {
  @FieldResolver(() => [Feature], {
    description: "Why it scored as it did, most telling first. Worked out on demand from the page's snapshot.",
  })
  async features(@Root() { element, text, box }: CandidateOfElement, @Ctx() context: Context): Promise<Feature[]> {
    const explained = (await loadExplanation(context, element.pageId))?.candidates.get(element.fingerprint) ?? [];
    const sameText = explained.filter((candidate) => candidate.text === text);
    return (sameText.find((candidate) => isDeepStrictEqual(candidate.box, box)) ?? sameText[0])?.features ?? [];
  }
}
