import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root, Subscription } from 'type-graphql';
import { pageWhere } from '../../catalog/pages/filters.js';
import { forgetPage } from '../../jobs/concepts/forget-page.js';
import type * as Rows from '../../store/generated/client.js';
import { toGlobalId } from '../../store/global-id.js';
import { ConnectionArgs, pageById, type Connection } from '../core/connection.js';
import type { Context } from '../core/context.js';
import { eventStream } from '../core/event-stream.js';
import { countRows } from '../core/loaders.js';
import { fromGlobalId } from '../core/node.js';
import { DeletePayload, payload, type PayloadOf } from '../core/payload.js';
import { loadDomain } from '../domains/domain.loaders.js';
import { Domain } from '../domains/domain.type.js';
import { loadFormsOfPage } from '../forms/form.loaders.js';
import { Form } from '../forms/form.type.js';
import { catalogConnection } from './catalog-connection.js';
import { PagesArgs } from './filter.input.js';
import { PageState } from './layout.type.js';
import { DeletePageInput } from './page.input.js';
import { loadPage, loadPicturesOfPage, loadSnapshot } from './page.loaders.js';
import { Page, PageChangeConnection, PageConnection } from './page.type.js';

@Resolver(() => Page)
export class PageResolver {
  @Query(() => Page, { nullable: true, description: 'A page, by its id.' })
  page(@Arg('id', () => ID) id: string, @Ctx() context: Context): Promise<Rows.Page | null> {
    return loadPage.find(context, id);
  }

  @Query(() => PageConnection, { description: 'Stored pages, in the order in which they were first extracted.' })
  pages(@Args(() => PagesArgs) args: PagesArgs, @Ctx() { db }: Context): Promise<Connection<Rows.Page>> {
    return catalogConnection(db, args, { table: db.page, whereOf: pageWhere, counter: 'pageCount' });
  }

  @Mutation(() => DeletePayload, { description: 'Deletes a page with its snapshots, forms, mappings and corrections.' })
  deletePage(
    @Arg('input', () => DeletePageInput) { pageId }: DeletePageInput,
    @Ctx() { services }: Context,
  ): PayloadOf<{ deletedId: string }> {
    return payload(async () => {
      await forgetPage(services, fromGlobalId('Page', pageId));
      return { deletedId: pageId };
    });
  }

  @Subscription(() => Page, {
    description: 'Each page that gets new mappings: it is new, it changed, or another version labelled it.',
    subscribe: ({ args, context }) =>
      eventStream(context, 'page.mapped', {
        filter: ({ domain }) => domain === (args.domain ?? domain),
        load: ({ pageId }) => loadPage(context, pageId),
      }),
  })
  pageMapped(
    @Root() page: Rows.Page,
    @Arg('domain', () => String, { nullable: true, description: 'Only pages of this domain.' }) _domain?: string,
  ): Rows.Page {
    return page;
  }

  @FieldResolver(() => Domain, { description: 'The domain that holds it.' })
  domain(@Root() page: Rows.Page, @Ctx() context: Context): Promise<Rows.Domain | null> {
    return loadDomain(context, page.domainId);
  }

  @FieldResolver(() => [Form], { description: 'Its forms, in document order.' })
  forms(@Root() page: Rows.Page, @Ctx() context: Context): Promise<Rows.Form[]> {
    return loadFormsOfPage(context, page.id);
  }

  @FieldResolver(() => [PageState], { description: 'The page as it loaded, then each state that revealed a field.' })
  async states(@Root() page: Rows.Page, @Ctx() context: Context): Promise<PageState[]> {
    const [snapshot, pictures] = await Promise.all([
      loadSnapshot(context, page.snapshotId),
      loadPicturesOfPage(context, page.id),
    ]);
    const states = snapshot ? await context.services.threads.runBrief('statesOfSnapshot', snapshot.data) : [];
    return states.map((state, index) => {
      countRows(context, state.texts.length);
      const path = `/files/pictures/${toGlobalId('Page', page.id)}/${index}`;
      return { ...state, index, pictureUrl: pictures.some((picture) => picture.state === index) ? path : null };
    });
  }

  @FieldResolver(() => PageChangeConnection, { description: 'How its fields have changed, newest first.' })
  changes(
    @Root() { id: pageId }: Rows.Page,
    @Args(() => ConnectionArgs) args: ConnectionArgs,
    @Ctx() { db }: Context,
  ): Promise<Connection<Rows.PageChange>> {
    return pageById(args, {
      find: (slice) => db.pageChange.findMany({ ...slice, where: { pageId, ...slice.where } }),
      count: () => db.pageChange.count({ where: { pageId } }),
      newestFirst: true,
    });
  }
}
