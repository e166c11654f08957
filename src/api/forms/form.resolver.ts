import { Arg, Args, Ctx, FieldResolver, ID, Int, Query, Resolver, Root } from 'type-graphql';
import { formWhere } from '../../catalog/pages/filters.js';
import type { FormDetails } from '../../catalog/pages/stored-field.js';
import type * as Rows from '../../store/generated/client.js';
import type { Connection } from '../core/connection.js';
import type { Context } from '../core/context.js';
import { loadDomain } from '../domains/domain.loaders.js';
import { Domain } from '../domains/domain.type.js';
import { loadElementsOfForm } from '../elements/element.loaders.js';
import { Element } from '../elements/element.type.js';
import { catalogConnection } from '../pages/catalog-connection.js';
import { FormsArgs } from '../pages/filter.input.js';
import { loadPage } from '../pages/page.loaders.js';
import { Page } from '../pages/page.type.js';
import { loadElementCount, loadForm } from './form.loaders.js';
import { Form, FormConnection, SubmitControl } from './form.type.js';

@Resolver(() => Form)
export class FormResolver {
  @Query(() => Form, { nullable: true, description: 'A form, by its id.' })
  form(@Arg('id', () => ID) id: string, @Ctx() context: Context): Promise<Rows.Form | null> {
    return loadForm.find(context, id);
  }

  @Query(() => FormConnection, { description: 'Stored forms, in the order in which they were first found.' })
  forms(@Args(() => FormsArgs) args: FormsArgs, @Ctx() { db }: Context): Promise<Connection<Rows.Form>> {
    return catalogConnection(db, args, { table: db.form, whereOf: formWhere, counter: 'formCount' });
  }

  @FieldResolver(() => Domain, { description: 'The domain that holds it.' })
  domain(@Root() form: Rows.Form, @Ctx() context: Context): Promise<Rows.Domain | null> {
    return loadDomain(context, form.domainId);
  }

  @FieldResolver(() => Page, { description: 'The page that it is on.' })
  page(@Root() form: Rows.Form, @Ctx() context: Context): Promise<Rows.Page | null> {
    return loadPage(context, form.pageId);
  }

  @FieldResolver(() => [Element], { description: 'Its fields in document order, then those that exploring revealed.' })
  elements(@Root() form: Rows.Form, @Ctx() context: Context): Promise<Rows.Element[]> {
    return loadElementsOfForm(context, form.id);
  }

  @FieldResolver(() => Int, { description: 'How many `elements` it has.' })
  async elementCount(@Root() form: Rows.Form, @Ctx() context: Context): Promise<number> {
    return (await loadElementCount(context, form.id))?.count ?? 0;
  }

  @FieldResolver(() => [SubmitControl], { description: 'The buttons that submit it.' })
  submits(@Root() form: { details: FormDetails }): object[] {
    return form.details.submits.map((details) => ({ details }));
  }
}
