import { Arg, Args, Ctx, FieldResolver, ID, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import { startComparison, type ComparisonSummary } from '../../jobs/models/compare-job.js';
import type { AnswerChange as ChangeRow, Job as JobRow } from '../../store/generated/client.js';
import { ChangeOutcome, type ModelKind } from '../../store/generated/enums.js';
import { ConnectionArgs, pageById, pageByNumber, type Connection } from '../core/connection.js';
import type { Context } from '../core/context.js';
import { payload, type PayloadOf } from '../core/payload.js';
import { loadElement } from '../elements/element.loaders.js';
import { Element } from '../elements/element.type.js';
import { Job, JobPayload } from '../jobs/job.type.js';
import { Model, type ModelRef } from '../models/model.type.js';
import { Assessment, presentAssessment } from '../versions/assessment.type.js';
import { loadVersion } from '../versions/version.loaders.js';
import { sourceGlobalId } from '../versions/version.resolver.js';
import { ChangesArgs, CompareModelVersionsInput } from './comparison.input.js';
import { FINISHED, loadComparison, loadOutcomeCounts, type ComparisonRow } from './comparison.loaders.js';
import {
  AnswerChange,
  AnswerChangeConnection,
  Comparison,
  ComparisonConnection,
  OutcomeCount,
} from './comparison.type.js';

type ChangeOfKind = ChangeRow & { kind: ModelKind };

function summaryOf(comparison: ComparisonRow): ComparisonSummary {
  return comparison.summary as unknown as ComparisonSummary;
}

@Resolver(() => Comparison)
export class ComparisonResolver {
  @Query(() => Comparison, { nullable: true, description: 'A comparison, by its id.' })
  comparison(@Arg('id', () => ID) id: string, @Ctx() context: Context): Promise<ComparisonRow | null> {
    return loadComparison.find(context, id);
  }

  @Mutation(() => JobPayload, {
    description: "Runs two versions over stored data, with no browser. The result is the job's `comparison`.",
  })
  compareModelVersions(
    @Arg('input', () => CompareModelVersionsInput) { fromVersionId, toVersionId, domain }: CompareModelVersionsInput,
    @Ctx() context: Context,
  ): PayloadOf<{ job: JobRow }> {
    return payload(async () => {
      const to = await loadVersion.require(context, toVersionId);
      const from = fromVersionId == null ? null : await loadVersion.require(context, fromVersionId);
      return { job: await startComparison(context.services.store, { from, to, domain }) };
    });
  }

  @FieldResolver(() => Int, { description: 'How many forms or documents both versions ran on.' })
  sourceCount(@Root() comparison: ComparisonRow): number {
    return summaryOf(comparison).sources;
  }

  @FieldResolver(() => Assessment, { description: 'The figures of `from`, on what neither version learned from.' })
  fromAssessment(@Root() comparison: ComparisonRow): Assessment {
    return presentAssessment(comparison.to.model.kind, summaryOf(comparison).trial.incumbent!);
  }

  @FieldResolver(() => Assessment, { description: 'The figures of `to`, on the same.' })
  toAssessment(@Root() comparison: ComparisonRow): Assessment {
    return presentAssessment(comparison.to.model.kind, summaryOf(comparison).trial.candidate);
  }

  @FieldResolver(() => [OutcomeCount], { description: 'How many of the changes have each outcome.' })
  async outcomes(@Root() { id }: ComparisonRow, @Ctx() context: Context): Promise<OutcomeCount[]> {
    const counts = new Map((await loadOutcomeCounts(context, id)).map(({ outcome, count }) => [outcome, count]));
    return Object.values(ChangeOutcome).map((outcome) => ({ outcome, count: counts.get(outcome) ?? 0 }));
  }

  @FieldResolver(() => AnswerChangeConnection, { description: 'Every answer that differs, learned from or not.' })
  changes(
    @Root() { id, to }: ComparisonRow,
    @Args(() => ChangesArgs) args: ChangesArgs,
    @Ctx() { db }: Context,
  ): Promise<Connection<ChangeOfKind>> {
    const where = { comparisonId: id, outcome: args.outcome ?? undefined };
    return pageByNumber(args, 'position', {
      count: () => db.answerChange.count({ where }),
      find: async (slice) => {
        const rows = await db.answerChange.findMany({ ...slice, where: { ...where, ...slice.where } });
        return rows.map((row) => ({ ...row, kind: to.model.kind }));
      },
    });
  }
}

@Resolver(() => AnswerChange)
export class AnswerChangeResolver {
  @FieldResolver(() => ID, { name: 'sourceId', description: 'The id of its form or document, for `node`.' })
  changedSourceId(@Root() { kind, sourceId }: ChangeOfKind): string {
    return sourceGlobalId(kind, sourceId);
  }

  @FieldResolver(() => Element, { nullable: true, description: "The field. Null for a document's node." })
  async element(@Root() { elementId }: ChangeRow, @Ctx() context: Context): Promise<object | null> {
    return elementId === null ? null : loadElement(context, elementId);
  }
}

@Resolver(() => Job)
export class JobComparisonResolver {
  @FieldResolver(() => Comparison, {
    name: 'comparison',
    nullable: true,
    description: 'What a `COMPARE` job found, until the same two versions are compared again.',
  })
  async jobComparison(@Root() { id, kind }: JobRow, @Ctx() context: Context): Promise<ComparisonRow | null> {
    return kind === 'COMPARE' ? loadComparison(context, id) : null;
  }
}

@Resolver(() => Model)
export class ModelComparisonsResolver {
  @FieldResolver(() => ComparisonConnection, {
    description: "The comparisons made on the domain's data, newest first.",
  })
  comparisons(
    @Root() { domain, kind }: ModelRef,
    @Args(() => ConnectionArgs) args: ConnectionArgs,
    @Ctx() { db }: Context,
  ): Promise<Connection<ComparisonRow>> {
    const where = { ...FINISHED.where, domainId: domain.id, to: { model: { kind } } };
    return pageById(args, {
      find: (slice) => db.comparison.findMany({ ...FINISHED, ...slice, where: { ...where, ...slice.where } }),
      count: () => db.comparison.count({ where }),
      newestFirst: true,
    });
  }
}
