import { Arg, Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { SUPPLIES } from '../../jobs/models/supplies.js';
import { MODEL_KINDS } from '../../pipeline/model-file.js';
import { versionAt } from '../../registry/aliases.js';
import { findChosenVersion, PRODUCTION } from '../../registry/resolve-version.js';
import { WITH_DOMAIN, type Version } from '../../registry/version.js';
import type { AliasMove as MoveRow, Domain as DomainRow } from '../../store/generated/client.js';
import { ModelKind } from '../../store/generated/enums.js';
import { asJson, storableText } from '../../store/storable.js';
import { pageByNumber, type Connection } from '../core/connection.js';
import type { Context } from '../core/context.js';
import { Domain } from '../domains/domain.type.js';
import { loadVersion } from '../versions/version.loaders.js';
import { ModelVersion, ModelVersionConnection } from '../versions/version.type.js';
import { AliasHistoryArgs, VersionArgs, VersionsArgs } from './model.input.js';
import { loadDomainAliases } from './model.loaders.js';
import { Alias, AliasMoveConnection, Model, type ModelRef } from './model.type.js';

@Resolver(() => Model)
export class ModelResolver {
  @Query(() => Model, { nullable: true, description: "A domain's model of one kind. Null if there is no such domain." })
  async model(
    @Arg('domain', () => String) name: string,
    @Arg('kind', () => ModelKind) kind: ModelKind,
    @Ctx() { db }: Context,
  ): Promise<ModelRef | null> {
    const domain = await db.domain.findUnique({ where: { name: storableText(name) } });
    return domain && { domain, kind };
  }

  @FieldResolver(() => ModelVersion, {
    nullable: true,
    description: "The version that the domain uses: its own, or else `generic`'s.",
  })
  production(@Root() model: ModelRef, @Ctx() context: Context): Promise<Version | null> {
    return this.version(model, {}, context);
  }

  @FieldResolver(() => ModelVersion, {
    nullable: true,
    description: 'A version by its number, or by an alias now or in the past.',
  })
  async version(
    @Root() { domain: { name }, kind }: ModelRef,
    @Args(() => VersionArgs) { number, alias, at }: VersionArgs,
    @Ctx() context: Context,
  ): Promise<Version | null> {
    const version =
      at && number == null
        ? await versionAt(context.db, name, kind, alias ?? PRODUCTION, at)
        : await findChosenVersion(context.db, { domain: name, kind, number, alias });
    return version && loadVersion(context, version.id);
  }

  @FieldResolver(() => ModelVersionConnection, { description: "The domain's own versions, newest first." })
  versions(
    @Root() { domain, kind }: ModelRef,
    @Args(() => VersionsArgs) args: VersionsArgs,
    @Ctx() { db }: Context,
  ): Promise<Connection<Version>> {
    const where = {
      model: { domainId: domain.id, kind },
      ...(args.archived != null && { archivedAt: args.archived ? { not: null } : null }),
      ...(args.tag && { tags: { array_contains: asJson([args.tag]) } }),
    };
    return pageByNumber(args, 'number', {
      find: (slice) =>
        db.modelVersion.findMany({ ...slice, where: { ...where, ...slice.where }, include: WITH_DOMAIN }),
      count: () => db.modelVersion.count({ where }),
      newestFirst: true,
    });
  }

  @FieldResolver(() => [Alias], { description: "The domain's own aliases, by name." })
  async aliases(
    @Root() { domain, kind }: ModelRef,
    @Ctx() context: Context,
  ): Promise<{ name: string; version: Version }[]> {
    return (await loadDomainAliases(context, domain.id)).filter(({ version }) => version.model.kind === kind);
  }

  @FieldResolver(() => AliasMoveConnection, { description: 'Who moved which alias and when, newest first.' })
  aliasHistory(
    @Root() { domain, kind }: ModelRef,
    @Args(() => AliasHistoryArgs) args: AliasHistoryArgs,
    @Ctx() { db }: Context,
  ): Promise<Connection<MoveRow>> {
    const where = {
      model: { domainId: domain.id, kind },
      ...(args.alias != null && { alias: storableText(args.alias) }),
    };
    return pageByNumber(args, 'sequence', {
      find: (slice) => db.aliasMove.findMany({ ...slice, where: { ...where, ...slice.where }, include: WITH_DOMAIN }),
      count: () => db.aliasMove.count({ where }),
      newestFirst: true,
    });
  }

  @FieldResolver(() => [String], { description: 'The algorithms that `trainModel` takes for this kind.' })
  algorithms(@Root() { kind }: ModelRef): readonly string[] {
    return SUPPLIES[kind].algorithms;
  }
}

@Resolver(() => Domain)
export class DomainModelsResolver {
  @FieldResolver(() => [Model], { description: 'Its model of each kind.' })
  models(@Root() domain: DomainRow): ModelRef[] {
    return MODEL_KINDS.map((kind) => ({ domain, kind }));
  }
}
