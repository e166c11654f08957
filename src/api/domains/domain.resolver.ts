import { Arg, Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { deleteDomain } from '../../catalog/pages/delete-pages.js';
import type { Domain as DomainRow } from '../../store/generated/client.js';
import { storableText } from '../../store/storable.js';
import { ConnectionArgs, pageById, type Connection } from '../core/connection.js';
import type { Context } from '../core/context.js';
import { toGlobalId } from '../../store/global-id.js';
import { DeletePayload, payload, type PayloadOf } from '../core/payload.js';
import { DeleteDomainInput } from './domain.input.js';
import { Domain, DomainConnection } from './domain.type.js';

@Resolver(() => Domain)
export class DomainResolver {
  @Query(() => Domain, { nullable: true, description: 'A domain, by its name.' })
  domain(@Arg('name', () => String) name: string, @Ctx() { db }: Context): Promise<DomainRow | null> {
    return db.domain.findUnique({ where: { name: storableText(name) } });
  }

  @Query(() => DomainConnection, { description: 'Every domain, oldest first.' })
  domains(@Args(() => ConnectionArgs) args: ConnectionArgs, @Ctx() { db }: Context): Promise<Connection<DomainRow>> {
    return pageById(args, { find: (slice) => db.domain.findMany(slice), count: () => db.domain.count() });
  }

  @Mutation(() => DeletePayload, { description: 'Deletes a domain with its pages, corrections, models and jobs.' })
  deleteDomain(
    @Arg('input', () => DeleteDomainInput) { domain }: DeleteDomainInput,
    @Ctx() { services }: Context,
  ): PayloadOf<{ deletedId: string }> {
    return payload(async () => ({ deletedId: toGlobalId('Domain', await deleteDomain(services.store, domain)) }));
  }
}
