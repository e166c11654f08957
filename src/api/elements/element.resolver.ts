import { Arg, Args, Ctx, FieldResolver, ID, Int, Query, Resolver, Root } from 'type-graphql';
import { elementWhere } from '../../catalog/pages/filters.js';
import { served, type Prediction, type Served } from '../../catalog/pages/stored-field.js';
import type { Answer, ScoredCandidate } from '../../labels/types.js';
import type * as Rows from '../../store/generated/client.js';
import { pageSizeOf, type Connection } from '../core/connection.js';
import type { Context } from '../core/context.js';
import { loadForm } from '../forms/form.loaders.js';
import { Form } from '../forms/form.type.js';
import { catalogConnection } from '../pages/catalog-connection.js';
import { ElementsArgs } from '../pages/filter.input.js';
import type { CandidateOfElement } from './candidate.resolver.js';
import { loadCandidates, loadElement, loadMapping } from './element.loaders.js';
import { Element, ElementConnection } from './element.type.js';
import { Candidate, FieldType, Mapping } from './mapping.type.js';

@Resolver(() => Element)
export class ElementResolver {
  @Query(() => Element, { nullable: true, description: 'An element, by its id.' })
  element(@Arg('id', () => ID) id: string, @Ctx() context: Context): Promise<Rows.Element | null> {
    return loadElement.find(context, id);
  }

  @Query(() => ElementConnection, { description: 'Stored elements, in the order in which they were first found.' })
  elements(@Args(() => ElementsArgs) args: ElementsArgs, @Ctx() { db }: Context): Promise<Connection<Rows.Element>> {
    return catalogConnection(db, args, { table: db.element, whereOf: elementWhere, counter: 'elementCount' });
  }

  @FieldResolver(() => Form, { description: 'The form that it belongs to.' })
  form(@Root() element: Rows.Element, @Ctx() context: Context): Promise<Rows.Form | null> {
    return loadForm(context, element.formId);
  }

  @FieldResolver(() => Mapping, { description: 'Its label, group and hint.' })
  async mapping(@Root() element: Rows.Element, @Ctx() context: Context): Promise<(Rows.Mapping & Served) | null> {
    const row = await loadMapping(context, element.id);
    return row && { ...row, ...served(row.prediction as unknown as Prediction, element.answer as Answer | null) };
  }

  @FieldResolver(() => FieldType, {
    nullable: true,
    description: "What it asks for. Null if none of the model's types fits.",
  })
  async type(@Root() element: Rows.Element, @Ctx() context: Context): Promise<FieldType | null> {
    const mapping = await this.mapping(element, context);
    if (mapping?.type == null) return null;
    return { name: mapping.type, confidence: mapping.typeConfidence, runnersUp: mapping.typeRunnersUp };
  }

  @FieldResolver(() => [Candidate], {
    description: 'The best few texts that were considered as its label, best first.',
  })
  async candidates(
    @Root() element: Rows.Element,
    @Ctx() context: Context,
    @Arg('first', () => Int, { nullable: true, description: 'At most this many.' }) first?: number | null,
  ): Promise<CandidateOfElement[]> {
    const ranked = ((await loadCandidates(context, element.id))?.ranked ?? []) as unknown as ScoredCandidate[];
    return ranked.slice(0, pageSizeOf({ first })).map((candidate) => ({ ...candidate, element }));
  }
}
