import { Arg, Ctx, FieldResolver, Resolver, Root, Subscription } from 'type-graphql';
import type * as Rows from '../../store/generated/client.js';
import type { Context } from '../core/context.js';
import { eventStream } from '../core/event-stream.js';
import { loadElement } from '../elements/element.loaders.js';
import { Element } from '../elements/element.type.js';
import { loadPage, loadPageChange } from './page.loaders.js';
import { FieldChange, Page, PageChange } from './page.type.js';

@Resolver(() => PageChange)
export class PageChangeResolver {
  @Subscription(() => PageChange, {
    description: 'Each time that a page is extracted again, and fields were added, removed or changed.',
    subscribe: ({ args, context }) =>
      eventStream(context, 'page.changed', {
        filter: ({ domain }) => domain === (args.domain ?? domain),
        load: ({ changeId }) => loadPageChange(context, changeId),
      }),
  })
  pageChanged(
    @Root() change: Rows.PageChange,
    @Arg('domain', () => String, { nullable: true, description: 'Only pages of this domain.' }) _domain?: string,
  ): Rows.PageChange {
    return change;
  }

  @FieldResolver(() => Page, { description: 'The page, as it is now.' })
  page(@Root() change: Rows.PageChange, @Ctx() context: Context): Promise<Rows.Page | null> {
    return loadPage(context, change.pageId);
  }
}

@Resolver(() => FieldChange)
export class FieldChangeResolver {
  @FieldResolver(() => Element, { description: 'The element, as it is now. A removed one can still be read.' })
  element(@Root() change: { elementId: string }, @Ctx() context: Context): Promise<Rows.Element | null> {
    return loadElement(context, change.elementId);
  }
}
