import { Arg, Args, Ctx, FieldResolver, ID, Int, Query, Resolver, Root } from 'type-graphql';
import type { VersionIds } from '../../catalog/pages/stored-field.js';
import type { RelabelResult } from '../../jobs/models/relabel-job.js';
import type { Assessment as Measured } from '../../registry/evidence.js';
import { versionName, type Version } from '../../registry/version.js';
import type {
  Domain as DomainRow,
  Job as JobRow,
  TrainingSource as SourceRow,
  VocabularyTerm as TermRow,
} from '../../store/generated/client.js';
import { ModelKind } from '../../store/generated/enums.js';
import { toGlobalId } from '../../store/global-id.js';
import { ConnectionArgs, pageById, pageByNumber, type Connection } from '../core/connection.js';
import type { Context } from '../core/context.js';
import { NamedValue } from '../core/named-value.type.js';
import { Domain } from '../domains/domain.type.js';
import { Mapping } from '../elements/mapping.type.js';
import { Job } from '../jobs/job.type.js';
import { Assessment, presentAssessment } from './assessment.type.js';
import { TrainingSourcesArgs } from './version.input.js';
import { loadDecisionTree, loadVersion, loadVersionAliases } from './version.loaders.js';
import {
  ModelVersion,
  Parameter,
  TrainingSource,
  TrainingSourceConnection,
  Vocabulary,
  VocabularyTermConnection,
} from './version.type.js';

type SourceOfVersion = SourceRow & { id: string; kind: ModelKind };

@Resolver(() => ModelVersion)
export class VersionResolver {
  @Query(() => ModelVersion, { nullable: true, description: 'A model version, by its id.' })
  modelVersion(@Arg('id', () => ID) id: string, @Ctx() context: Context): Promise<Version | null> {
    return loadVersion.find(context, id);
  }

  @FieldResolver(() => String, { description: 'Its domain and number, such as `shop v3`.' })
  name(@Root() version: Version): string {
    return versionName(version);
  }

  @FieldResolver(() => Domain, { description: 'The domain that it belongs to.' })
  domain(@Root() { model }: Version): DomainRow {
    return model.domain;
  }

  @FieldResolver(() => ModelKind, { description: 'What it answers.' })
  kind(@Root() { model }: Version): ModelKind {
    return model.kind;
  }

  @FieldResolver(() => [String], { description: 'The aliases that point at it now.' })
  async aliases(@Root() { id }: Version, @Ctx() context: Context): Promise<string[]> {
    return (await loadVersionAliases(context, id)).map((alias) => alias.name);
  }

  @FieldResolver(() => [Parameter], { description: 'The settings of its training.' })
  parameters(@Root() { parameters }: Version): Parameter[] {
    return Object.entries(parameters as object).map(([name, value]) => ({ name, value: String(value) }));
  }

  @FieldResolver(() => Assessment, {
    nullable: true,
    description: 'How it did on what it held out. Null unless it was trained here: compare it to get figures.',
  })
  assessment(@Root() { assessment, model }: Version): Assessment | null {
    return assessment === null ? null : presentAssessment(model.kind, assessment as unknown as Measured);
  }

  @FieldResolver(() => [NamedValue], {
    description: 'Those of its `assessment`, whose `note` says why if there are none.',
  })
  metrics(@Root() version: Version): NamedValue[] {
    return this.assessment(version)?.metrics ?? [];
  }

  @FieldResolver(() => ModelVersion, { nullable: true, description: 'The version in production when it was trained.' })
  async parent(@Root() { parentId }: Version, @Ctx() context: Context): Promise<Version | null> {
    return parentId === null ? null : loadVersion(context, parentId);
  }

  @FieldResolver(() => ModelVersion, { nullable: true, description: 'The version that its training started from.' })
  async base(@Root() { baseId }: Version, @Ctx() context: Context): Promise<Version | null> {
    return baseId === null ? null : loadVersion(context, baseId);
  }

  @FieldResolver(() => TrainingSourceConnection, {
    description: 'Exactly the forms or documents that it learned from and held out.',
  })
  sources(
    @Root() { id: versionId, model: { kind } }: Version,
    @Args(() => TrainingSourcesArgs) args: TrainingSourcesArgs,
    @Ctx() { db }: Context,
  ): Promise<Connection<SourceOfVersion>> {
    const where = { versionId, role: args.role ?? undefined };
    return pageById(args, {
      count: () => db.trainingSource.count({ where }),
      find: async (slice) => {
        const page = { where: { ...where, sourceId: slice.where.id }, orderBy: { sourceId: slice.orderBy.id } };
        const rows = await db.trainingSource.findMany({ ...page, take: slice.take });
        return rows.map((row) => ({ ...row, id: row.sourceId, kind }));
      },
    });
  }

  @FieldResolver(() => Vocabulary, {
    nullable: true,
    description: 'The words that it knows. Only LABELS models have one.',
  })
  vocabulary(@Root() version: Version): Version | null {
    return version.simpsonIndex === null ? null : version;
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'Its C4.5 tree, as text, if its algorithm is `labelex`.',
  })
  async decisionTree(@Root() { id }: Version, @Ctx() context: Context): Promise<string | null> {
    return (await loadDecisionTree(context, id))?.decisionTree ?? null;
  }

  @FieldResolver(() => String, { description: 'The path on this server of its file, which `--model` reads.' })
  fileUrl(@Root() { id }: Version): string {
    return `/files/models/${toGlobalId('ModelVersion', id)}`;
  }
}

@Resolver(() => Vocabulary)
export class VocabularyResolver {
  @FieldResolver(() => VocabularyTermConnection, { description: 'Its stems, most frequent first.' })
  terms(
    @Root() { id: versionId }: Version,
    @Args(() => ConnectionArgs) args: ConnectionArgs,
    @Ctx() { db }: Context,
  ): Promise<Connection<TermRow>> {
    return pageByNumber(args, 'rank', {
      find: (slice) => db.vocabularyTerm.findMany({ ...slice, where: { versionId, ...slice.where } }),
      count: () => db.vocabularyTerm.count({ where: { versionId } }),
    });
  }
}

/** The id of the form or document that a model of this kind reads. */
export function sourceGlobalId(kind: ModelKind, sourceId: string): string {
  return toGlobalId(kind === 'TREE' ? 'Document' : 'Form', sourceId);
}

@Resolver(() => TrainingSource)
export class TrainingSourceResolver {
  @FieldResolver(() => ID, { description: 'The id of the form or document, for `node`.' })
  sourceId(@Root() { kind, sourceId }: SourceOfVersion): string {
    return sourceGlobalId(kind, sourceId);
  }

  @FieldResolver(() => [ID], { description: 'The ids of its corrections that stood at the time.' })
  correctionIds(@Root() { kind, correctionIds }: SourceOfVersion): string[] {
    return correctionIds.map((id) => toGlobalId(kind === 'TREE' ? 'DocumentCorrection' : 'Correction', id));
  }
}

@Resolver(() => Job)
export class JobVersionResolver {
  @FieldResolver(() => ModelVersion, {
    name: 'modelVersion',
    nullable: true,
    description: 'The version that it made, or works with.',
  })
  async jobVersion(@Root() { modelVersionId }: JobRow, @Ctx() context: Context): Promise<Version | null> {
    return modelVersionId === null ? null : loadVersion(context, modelVersionId);
  }

  @FieldResolver(() => Int, {
    nullable: true,
    description: 'How many pages a `RELABEL` job labelled again, once it has succeeded.',
  })
  relabelledPages(@Root() { kind, result }: JobRow): number | undefined {
    return kind === 'RELABEL' ? (result as RelabelResult | null)?.pages : undefined;
  }
}

@Resolver(() => Mapping)
export class MappingVersionResolver {
  @FieldResolver(() => ModelVersion, {
    description: 'The LABELS version that read the element, whether or not it has been corrected since.',
  })
  modelVersion(@Root() { labelVersionId }: VersionIds, @Ctx() context: Context): Promise<Version | null> {
    return loadVersion(context, labelVersionId);
  }

  @FieldResolver(() => ModelVersion, { description: 'The FIELD_TYPES version that did.' })
  typeModelVersion(@Root() { typeVersionId }: VersionIds, @Ctx() context: Context): Promise<Version | null> {
    return loadVersion(context, typeVersionId);
  }
}
