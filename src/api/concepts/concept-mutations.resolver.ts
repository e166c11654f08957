import { Arg, Ctx, Mutation, Resolver } from 'type-graphql';
import {
  acceptConcept,
  createConcept,
  judgeMember,
  mergeConcepts,
  splitConcept,
} from '../../catalog/concepts/curate.js';
import { refreshConcepts, startConceptsJob } from '../../jobs/concepts/refresh-concepts.js';
import { ensureDomain, requireDomain } from '../../store/ensure-domain.js';
import type { Concept, Job } from '../../store/generated/client.js';
import type { Transaction } from '../../store/store.js';
import type { Context } from '../core/context.js';
import { fromGlobalId } from '../core/node.js';
import { payload, type PayloadOf } from '../core/payload.js';
import { JobPayload } from '../jobs/job.type.js';
import {
  AcceptConceptInput,
  CreateConceptInput,
  JudgeConceptMemberInput,
  MergeConceptsInput,
  RebuildConceptsInput,
  RenameConceptInput,
  SplitConceptInput,
} from './concept.input.js';
import { loadConcept } from './concept.loaders.js';
import { ConceptPayload } from './concept.type.js';

type Result = PayloadOf<{ concept: Concept | null }>;

const conceptId = (id: string): string => fromGlobalId('Concept', id);
const elementId = (id: string): string => fromGlobalId('Element', id);

/** `change` gives the id of the concept to answer with. */
function curate(context: Context, change: (tx: Transaction) => Promise<string>): Result {
  return payload(async () => {
    const id = await context.services.store.write(change);
    const changed = await loadConcept(context, id);
    if (changed) await refreshConcepts(context.services, changed.domainId);
    return { concept: await loadConcept(context, id) };
  });
}

@Resolver()
export class ConceptMutationsResolver {
  @Mutation(() => ConceptPayload, { description: 'Defines a concept of your own.' })
  createConcept(@Arg('input', () => CreateConceptInput) input: CreateConceptInput, @Ctx() context: Context): Result {
    return curate(context, async (tx) => {
      const concept = { name: input.name, elementIds: input.elementIds?.map(elementId) ?? [] };
      return createConcept(tx, (await ensureDomain(tx, input.domain)).id, concept, context.actor);
    });
  }

  @Mutation(() => ConceptPayload, { description: 'Accepts all the present members of a concept.' })
  acceptConcept(@Arg('input', () => AcceptConceptInput) input: AcceptConceptInput, @Ctx() context: Context): Result {
    return curate(context, (tx) => acceptConcept(tx, conceptId(input.conceptId), context.actor));
  }

  @Mutation(() => ConceptPayload, { description: 'Names a concept, and so accepts its present members.' })
  renameConcept(@Arg('input', () => RenameConceptInput) input: RenameConceptInput, @Ctx() context: Context): Result {
    return curate(context, (tx) => acceptConcept(tx, conceptId(input.conceptId), context.actor, input.name));
  }

  @Mutation(() => ConceptPayload, { description: 'Puts an element in a concept, or keeps it out.' })
  judgeConceptMember(
    @Arg('input', () => JudgeConceptMemberInput) input: JudgeConceptMemberInput,
    @Ctx() context: Context,
  ): Result {
    return curate(context, (tx) => {
      const pair = { conceptId: conceptId(input.conceptId), elementId: elementId(input.elementId) };
      return judgeMember(tx, { ...pair, verdict: input.verdict ?? null }, context.actor);
    });
  }

  @Mutation(() => ConceptPayload, { description: 'Makes several concepts one, and accepts all their members.' })
  mergeConcepts(@Arg('input', () => MergeConceptsInput) input: MergeConceptsInput, @Ctx() context: Context): Result {
    return curate(context, (tx) =>
      mergeConcepts(tx, conceptId(input.conceptId), input.otherIds.map(conceptId), context.actor),
    );
  }

  @Mutation(() => ConceptPayload, {
    description: 'Moves some members to a new concept, which it gives, and accepts the rest.',
  })
  splitConcept(@Arg('input', () => SplitConceptInput) input: SplitConceptInput, @Ctx() context: Context): Result {
    return curate(context, (tx) => {
      const part = { name: input.name, elementIds: input.elementIds.map(elementId) };
      return splitConcept(tx, conceptId(input.conceptId), part, context.actor);
    });
  }

  @Mutation(() => JobPayload, { description: "Clusters all of a domain's forms again. Ids and verdicts last." })
  rebuildConcepts(
    @Arg('input', () => RebuildConceptsInput) { domain }: RebuildConceptsInput,
    @Ctx() { db, services }: Context,
  ): PayloadOf<{ job: Job }> {
    return payload(async () => ({
      job: await startConceptsJob(services.store, (await requireDomain(db, domain)).id, true),
    }));
  }
}
