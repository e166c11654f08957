import { GraphQLJSON } from 'graphql-scalars';
import { Arg, Args, Ctx, FieldResolver, Float, ID, Query, Resolver, Root } from 'type-graphql';
import { livingConcepts } from '../../catalog/concepts/read-schema.js';
import { typeNameOf } from '../../catalog/concepts/verdict-types.js';
import { findConceptsJob } from '../../jobs/concepts/refresh-concepts.js';
import { jsonSchemaOf } from '../../matching/concepts/json-schema.js';
import type * as Rows from '../../store/generated/client.js';
import { toGlobalId } from '../../store/global-id.js';
import { ConnectionArgs, pageById, pageByOffset, type Connection } from '../core/connection.js';
import type { Context } from '../core/context.js';
import { fromGlobalId } from '../core/node.js';
import { loadDomain } from '../domains/domain.loaders.js';
import { Domain } from '../domains/domain.type.js';
import { Element, ElementConnection } from '../elements/element.type.js';
import { Job } from '../jobs/job.type.js';
import { freshConcepts, loadConcept, loadMembership, loadSchemaState } from './concept.loaders.js';
import { Concept, ConceptConnection } from './concept.type.js';

@Resolver(() => Concept)
export class ConceptResolver {
  @Query(() => Concept, { nullable: true, description: 'A concept, by its id or that of one merged into it.' })
  async concept(@Arg('id', () => ID) id: string, @Ctx() context: Context): Promise<Rows.Concept | null> {
    const known = await loadConcept(context, fromGlobalId('Concept', id));
    if (!known) return null;
    await freshConcepts(context, known.domainId);
    return loadConcept(context, known.id);
  }

  @FieldResolver(() => Float, { description: "The share of the domain's forms that have it, from 0 to 1." })
  async coverage(@Root() { domainId, forms }: Rows.Concept, @Ctx() context: Context): Promise<number> {
    const state = await loadSchemaState(context, domainId);
    return state?.distinctForms ? Math.min(1, forms / state.distinctForms) : 0;
  }

  @FieldResolver(() => String, {
    description: 'The field type that its accepted members teach the next FIELD_TYPES version.',
  })
  teaches(@Root() concept: Rows.Concept): string {
    return typeNameOf(concept);
  }

  @FieldResolver(() => Domain, { name: 'domain', description: 'The domain whose schema it is part of.' })
  conceptDomain(@Root() { domainId }: Rows.Concept, @Ctx() context: Context): Promise<Rows.Domain | null> {
    return loadDomain(context, domainId);
  }

  @FieldResolver(() => ElementConnection, { description: 'The elements that ask for it, oldest first.' })
  members(
    @Root() { id }: Rows.Concept,
    @Args(() => ConnectionArgs) args: ConnectionArgs,
    @Ctx() { db }: Context,
  ): Promise<Connection<Rows.Element>> {
    return pageById(args, {
      find: async ({ where, orderBy, take }) => {
        const slice = { where: { conceptId: id, elementId: where.id }, orderBy: { elementId: orderBy.id }, take };
        return (await db.conceptMember.findMany({ ...slice, select: { element: true } })).map(({ element }) => element);
      },
      count: () => db.conceptMember.count({ where: { conceptId: id } }),
    });
  }
}

@Resolver(() => Domain)
export class DomainConceptsResolver {
  @FieldResolver(() => ConceptConnection, { description: 'Its mediated schema, the most widespread concept first.' })
  async concepts(
    @Root() { id }: Rows.Domain,
    @Args(() => ConnectionArgs) args: ConnectionArgs,
    @Ctx() context: Context,
  ): Promise<Connection<Rows.Concept>> {
    await freshConcepts(context, id);
    const { concept } = context.db;
    const living = livingConcepts(id);
    const total = await concept.count({ where: living.where });
    return pageByOffset(args, total, (start, end) => concept.findMany({ ...living, skip: start, take: end - start }));
  }

  @FieldResolver(() => Job, {
    nullable: true,
    description: 'The job that is bringing its concepts up to date. Until it ends, they are served as they were.',
  })
  async conceptsJob(@Root() { id }: Rows.Domain, @Ctx() context: Context): Promise<Rows.Job | null> {
    await freshConcepts(context, id);
    return findConceptsJob(context.db, id);
  }

  @FieldResolver(() => GraphQLJSON, { description: 'Its concepts as JSON Schema 2020-12.' })
  async jsonSchema(
    @Root() { id, name }: Rows.Domain,
    @Arg('minCoverage', () => Float, {
      nullable: true,
      description: 'Leaves out rarer concepts, unless they are curated.',
    })
    minCoverage: number | null | undefined,
    @Ctx() context: Context,
  ): Promise<object> {
    await freshConcepts(context, id);
    const rows = await context.db.concept.findMany({ ...livingConcepts(id), omit: { memory: true } });
    const concepts = rows.map((row) => ({ ...row, id: toGlobalId('Concept', row.id) }));
    const forms = (await loadSchemaState(context, id))?.distinctForms ?? 0;
    return jsonSchemaOf({ concepts, forms }, { title: name, minCoverage: minCoverage ?? 0 });
  }
}

@Resolver(() => Element)
export class ElementConceptResolver {
  @FieldResolver(() => Concept, {
    name: 'concept',
    nullable: true,
    description: "What it asks for, in its domain's mediated schema.",
  })
  async elementConcept(@Root() { id, domainId }: Rows.Element, @Ctx() context: Context): Promise<Rows.Concept | null> {
    await freshConcepts(context, domainId);
    return (await loadMembership(context, id))?.concept ?? null;
  }
}
