import type { Model, SourceRole, VersionOrigin } from '../store/generated/client.js';
import { asJson, storableText } from '../store/storable.js';
import type { Transaction } from '../store/store.js';
import { insertRows } from '../store/write-rows.js';
import type { Assessment } from './evidence.js';
import type { PackedModel } from './pack-model.js';
import { versionName, WITH_DOMAIN, type Version } from './version.js';

export interface Tag {
  key: string;
  value: string;
}

/** A form or document that went into a version. */
export interface UsedSource {
  sourceId: string;
  role: SourceRole;
  key: string;
  name: string;
  site: string;
  correctionIds: string[];
}

export interface NewVersion {
  packed: PackedModel;
  origin: VersionOrigin;
  actor: string;
  /** Default: the model file's. */
  description?: string | null;
  tags?: Tag[] | null;
  parent?: Version | null;
  base?: Version | null;
  sources?: UsedSource[];
  assessment?: Assessment;
}

/** Adds the next version of a model that `lockModel` gave. */
export async function createVersion(tx: Transaction, model: Model, given: NewVersion): Promise<Version> {
  const { packed, parent, base } = given;
  const { lastNumber } = await tx.model.update({ where: { id: model.id }, data: { lastNumber: { increment: 1 } } });
  const version = await tx.modelVersion.create({
    include: WITH_DOMAIN,
    data: {
      modelId: model.id,
      number: lastNumber,
      origin: given.origin,
      checksum: packed.checksum,
      algorithm: storableText(packed.algorithm),
      parameters: asJson(packed.parameters),
      seed: packed.seed,
      description: storableText(given.description ?? packed.description),
      credit: storableText(packed.credit),
      tags: asJson(given.tags ?? []),
      assessment: given.assessment && asJson(given.assessment),
      classes: packed.classes.map(storableText),
      simpsonIndex: packed.vocabulary?.simpsonIndex,
      parentId: parent?.id,
      parentName: parent && versionName(parent),
      baseId: base?.id,
      baseName: base && versionName(base),
      createdBy: given.actor,
      file: { create: { data: packed.bytes, decisionTree: packed.decisionTree && storableText(packed.decisionTree) } },
    },
  });
  const versionId = version.id;
  const terms = (packed.vocabulary?.terms ?? []).map((term, rank) => ({ versionId, rank, ...term }));
  await insertRows(tx, 'VocabularyTerm', terms);
  await insertRows(tx, 'TrainingSource', given.sources?.map((source) => ({ versionId, ...source })) ?? []);
  return version;
}
