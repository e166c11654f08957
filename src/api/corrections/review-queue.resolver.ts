import { Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { reviewQueue, type ReviewItem as Item } from '../../catalog/corrections/review-queue.js';
import { InputError } from '../../common/errors.js';
import { requireDomain } from '../../store/ensure-domain.js';
import { pageByColumn, type Connection } from '../core/connection.js';
import type { Context } from '../core/context.js';
import { loadElement } from '../elements/element.loaders.js';
import { Element } from '../elements/element.type.js';
import { ReviewQueueArgs } from './correction.input.js';
import { ReviewItem, ReviewItemConnection } from './correction.type.js';

/** Sorts as the queue does. A cursor made of it stays true while the items before it are reviewed and leave. */
function placeOf({ worth, elementId }: Item): string {
  return `${(99 - worth).toFixed(9)} ${elementId}`;
}

@Resolver(() => ReviewItem)
export class ReviewQueueResolver {
  @Query(() => ReviewItemConnection, {
    description: "The unreviewed fields that are most worth a person's look: the least sure, and the most repeated.",
  })
  async reviewQueue(
    @Args(() => ReviewQueueArgs) args: ReviewQueueArgs,
    @Ctx() { db }: Context,
  ): Promise<Connection<Item>> {
    if (args.kind === 'TREE') throw new InputError('The review queue is for forms: give LABELS or FIELD_TYPES.');
    const domain = await requireDomain(db, args.domain);
    const queue = await reviewQueue(db, domain.id, args.kind === 'FIELD_TYPES' ? 'type' : 'label');
    const items = queue.map((item) => ({ ...item, place: placeOf(item) })).sort((a, b) => (a.place < b.place ? -1 : 1));
    return pageByColumn(args, 'place', (text) => /^\d\d\.\d{9} .+/.exec(text)?.[0], {
      count: () => items.length,
      find: async ({
        where: {
          place: { gt = '', lt = '~' },
        },
        orderBy,
        take,
      }) => {
        const between = items.filter(({ place }) => place > gt && place < lt);
        return (orderBy.place === 'asc' ? between : between.reverse()).slice(0, take);
      },
    });
  }

  @FieldResolver(() => Element, { description: 'The field.' })
  element(@Root() { elementId }: Item, @Ctx() context: Context): Promise<object | null> {
    return loadElement(context, elementId);
  }
}
