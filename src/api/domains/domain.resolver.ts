import { Arg, Args, Ctx, Query, Resolver } from 'type-graphql';
import type { Domain as DomainRow } from '../../store/generated/client.js';
import { ConnectionArgs, pageById, type Connection } from '../core/connection.js';
import type { Context } from '../core/context.js';
import { Domain, DomainConnection } from './domain.type.js';

@Resolver(() => Domain)
export class DomainResolver {
  @Query(() => Domain, { nullable: true, description: 'A domain, by its name.' })
  domain(@Arg('name', () => String) name: string, @Ctx() { db }: Context): Promise<DomainRow | null> {
    return db.domain.findUnique({ where: { name } });
  }

  @Query(() => DomainConnection, { description: 'Every domain, oldest first.' })
  domains(@Args(() => ConnectionArgs) args: ConnectionArgs, @Ctx() { db }: Context): Promise<Connection<DomainRow>> {
    return pageById(args, { find: (slice) => db.domain.findMany(slice), count: () => db.domain.count() });
  }
}
