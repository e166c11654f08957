import { Arg, Ctx, ID, Mutation, Query, Resolver, Root, Subscription } from 'type-graphql';
import { startRelabelling } from '../../jobs/models/relabel-job.js';
import { runTrial } from '../../jobs/models/run-trial.js';
import { removeAlias, setAlias } from '../../registry/aliases.js';
import { consultGate, promote, type RunTrial } from '../../registry/promote.js';
import { rollBack } from '../../registry/roll-back.js';
import { requireDomain } from '../../store/ensure-domain.js';
import type { AliasMove as MoveRow, Job } from '../../store/generated/client.js';
import { ModelKind } from '../../store/generated/enums.js';
import type { Context } from '../core/context.js';
import { eventStream } from '../core/event-stream.js';
import { fromGlobalId } from '../core/node.js';
import { payload, type PayloadOf } from '../core/payload.js';
import { JobPayload } from '../jobs/job.type.js';
import { presentAssessment } from '../versions/assessment.type.js';
import { loadVersion } from '../versions/version.loaders.js';
import {
  PromoteModelVersionInput,
  RelabelDomainInput,
  RemoveModelAliasInput,
  RollbackModelInput,
  SetModelAliasInput,
} from './model.input.js';
import { loadAliasMove } from './model.loaders.js';
import { AliasMove, GateVerdict, ModelPayload, ProductionPayload, type ModelRef } from './model.type.js';

interface NewProduction {
  model: ModelRef;
  job?: Job;
}

function trialOn({ services }: Context): RunTrial {
  return (candidate, incumbent) => runTrial(services, candidate.model.domain, candidate, incumbent);
}

async function followUp({ services }: Context, model: ModelRef, relabel?: boolean | null): Promise<NewProduction> {
  return relabel && model.kind !== 'TREE'
    ? { model, job: await startRelabelling(services.store, model.domain) }
    : { model };
}

function watchMoves(context: Context, { domain, kind }: { domain?: string; kind?: ModelKind }): AsyncIterable<MoveRow> {
  return eventStream(context, 'alias.moved', {
    filter: (event) => event.domain === (domain ?? event.domain) && event.kind === (kind ?? event.kind),
    load: (event) => loadAliasMove(context, event.moveId),
  });
}

@Resolver()
export class AliasResolver {
  @Query(() => GateVerdict, {
    description: 'Judges a version against production as a promotion would, and moves nothing.',
  })
  async gate(@Arg('modelVersionId', () => ID) id: string, @Ctx() context: Context): Promise<GateVerdict> {
    const version = await loadVersion.require(context, id);
    const { refusal, message, trial } = await consultGate(context.services.store, version, trialOn(context));
    const { kind } = version.model;
    return {
      passed: refusal === null,
      refusal,
      message,
      candidate: trial && presentAssessment(kind, trial.candidate),
      production: trial?.incumbent ? presentAssessment(kind, trial.incumbent) : null,
    };
  }

  @Mutation(() => ProductionPayload, {
    description:
      'Makes a version production on every server and worker. The gate may refuse with `WORSE_THAN_PRODUCTION` or `TOO_LITTLE_DATA`.',
  })
  promoteModelVersion(
    @Arg('input', () => PromoteModelVersionInput) { modelVersionId, force, relabel }: PromoteModelVersionInput,
    @Ctx() context: Context,
  ): PayloadOf<NewProduction> {
    return payload(async () => {
      const promotion = { versionId: fromGlobalId('ModelVersion', modelVersionId), force, actor: context.actor };
      const { model } = await promote(context.services.store, promotion, trialOn(context));
      return followUp(context, model, relabel);
    });
  }

  @Mutation(() => ProductionPayload, {
    description: "Takes back the last promotion that stands. From its first version, a domain returns to `generic`'s.",
  })
  rollbackModel(
    @Arg('input', () => RollbackModelInput) { domain: name, kind, relabel }: RollbackModelInput,
    @Ctx() context: Context,
  ): PayloadOf<NewProduction> {
    return payload(async () => {
      const domain = await requireDomain(context.db, name);
      await rollBack(context.services.store, domain, kind, context.actor);
      return followUp(context, { domain, kind }, relabel);
    });
  }

  @Mutation(() => ModelPayload, { description: 'Points an alias at a version, so that extraction can name it.' })
  setModelAlias(
    @Arg('input', () => SetModelAliasInput) { modelVersionId, alias }: SetModelAliasInput,
    @Ctx() { services, actor }: Context,
  ): PayloadOf<{ model: ModelRef }> {
    return payload(async () => {
      const { model } = await setAlias(services.store, fromGlobalId('ModelVersion', modelVersionId), alias, actor);
      return { model };
    });
  }

  @Mutation(() => ModelPayload, { description: 'Takes an alias away.' })
  removeModelAlias(
    @Arg('input', () => RemoveModelAliasInput) { domain: name, kind, alias }: RemoveModelAliasInput,
    @Ctx() { services, db, actor }: Context,
  ): PayloadOf<{ model: ModelRef }> {
    return payload(async () => {
      const domain = await requireDomain(db, name);
      await removeAlias(services.store, domain, kind, alias, actor);
      return { model: { domain, kind } };
    });
  }

  @Mutation(() => JobPayload, {
    description:
      "Labels and types a domain's stored forms again with its production versions. No browser runs, and corrections stay.",
  })
  relabelDomain(
    @Arg('input', () => RelabelDomainInput) { domain }: RelabelDomainInput,
    @Ctx() { services, db }: Context,
  ): PayloadOf<{ job: Job }> {
    return payload(async () => ({ job: await startRelabelling(services.store, await requireDomain(db, domain)) }));
  }

  @Subscription(() => AliasMove, {
    description: 'Each move of an alias, on whichever server it was made.',
    subscribe: ({ args, context }) => watchMoves(context, args),
  })
  aliasMoved(
    @Root() move: MoveRow,
    @Arg('domain', () => String, { nullable: true, description: "Only this domain's." }) _domain?: string,
    @Arg('kind', () => ModelKind, { nullable: true, description: 'Only those of this kind of model.' })
    _kind?: ModelKind,
  ): MoveRow {
    return move;
  }
}
