import { Arg, Ctx, Mutation, Resolver } from 'type-graphql';
import { importVersion } from '../../jobs/models/import-version.js';
import { startTraining } from '../../jobs/models/train-job.js';
import { deleteVersion, editVersion } from '../../registry/edit-version.js';
import type { Version } from '../../registry/version.js';
import type { Job } from '../../store/generated/client.js';
import type { Context } from '../core/context.js';
import { fromGlobalId } from '../core/node.js';
import { payload, type PayloadOf } from '../core/payload.js';
import { JobPayload } from '../jobs/job.type.js';
import { ModelPayload, type ModelRef } from '../models/model.type.js';
import {
  ImportModelVersionInput,
  ModelVersionInput,
  TrainModelInput,
  UpdateModelVersionInput,
} from './version.input.js';
import { ModelVersionPayload } from './version.type.js';
import { requireDomain } from '../../store/ensure-domain.js';

@Resolver()
export class VersionMutationsResolver {
  @Mutation(() => JobPayload, {
    description: "Trains a domain's next version from its stored data. It does not go live until it is promoted.",
  })
  trainModel(
    @Arg('input', () => TrainModelInput) { domain, ...request }: TrainModelInput,
    @Ctx() { services, db, actor }: Context,
  ): PayloadOf<{ job: Job }> {
    return payload(async () => ({
      job: await startTraining(services.store, await requireDomain(db, domain), { ...request, actor }),
    }));
  }

  @Mutation(() => ModelVersionPayload, {
    description: "Checks a model file and registers it as a domain's next version.",
  })
  importModelVersion(
    @Arg('input', () => ImportModelVersionInput) { file, ...about }: ImportModelVersionInput,
    @Ctx() { services, actor }: Context,
  ): PayloadOf<{ modelVersion: Version }> {
    return payload(async () => ({
      modelVersion: await importVersion(services, Buffer.from(file, 'base64'), { ...about, actor }),
    }));
  }

  @Mutation(() => ModelVersionPayload, { description: 'Describes, tags, archives or restores a version.' })
  updateModelVersion(
    @Arg('input', () => UpdateModelVersionInput) { modelVersionId, ...edit }: UpdateModelVersionInput,
    @Ctx() { services }: Context,
  ): PayloadOf<{ modelVersion: Version }> {
    return payload(async () => ({
      modelVersion: await editVersion(services.store, fromGlobalId('ModelVersion', modelVersionId), edit),
    }));
  }

  @Mutation(() => ModelPayload, { description: 'Deletes a version that has no alias and made no stored mapping.' })
  deleteModelVersion(
    @Arg('input', () => ModelVersionInput) { modelVersionId }: ModelVersionInput,
    @Ctx() { services }: Context,
  ): PayloadOf<{ model: ModelRef }> {
    return payload(async () => ({
      model: (await deleteVersion(services.store, fromGlobalId('ModelVersion', modelVersionId))).model,
    }));
  }
}
