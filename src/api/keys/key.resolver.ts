import { Arg, Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { createKey, revokeKey } from '../../catalog/keys/manage-keys.js';
import type { ApiKey as ApiKeyRow } from '../../store/generated/client.js';
import { ConnectionArgs, pageById, type Connection } from '../core/connection.js';
import type { Context } from '../core/context.js';
import { nodeLoader } from '../core/node.js';
import { payload, type PayloadOf } from '../core/payload.js';
import { CreateApiKeyInput, RevokeApiKeyInput } from './key.input.js';
import { ApiKeyConnection, ApiKeyPayload, CreateApiKeyPayload, Viewer } from './key.type.js';

const loadApiKey = nodeLoader('ApiKey', (db, ids) => db.apiKey.findMany({ where: { id: { in: ids } } }));

@Resolver()
export class KeyResolver {
  @Query(() => Viewer, { description: 'Who is asking, by the key that came with the request.' })
  viewer(@Ctx() { viewer }: Context): Viewer {
    return viewer;
  }

  @Query(() => ApiKeyConnection, { description: 'The stored keys, revoked ones too. Needs the admin role.' })
  apiKeys(@Args(() => ConnectionArgs) args: ConnectionArgs, @Ctx() { db }: Context): Promise<Connection<ApiKeyRow>> {
    return pageById(args, { find: (slice) => db.apiKey.findMany(slice), count: () => db.apiKey.count() });
  }

  @Mutation(() => CreateApiKeyPayload, {
    description: 'Makes a key. From the first key on, every request needs one. Needs the admin role.',
  })
  createApiKey(
    @Arg('input', () => CreateApiKeyInput) input: CreateApiKeyInput,
    @Ctx() { services }: Context,
  ): PayloadOf<{ apiKey: ApiKeyRow; secret: string }> {
    return payload(() => createKey(services.store, services.keyring, input));
  }

  @Mutation(() => ApiKeyPayload, {
    description: 'Ends a key on every server, and closes its WebSockets. Needs the admin role.',
  })
  revokeApiKey(
    @Arg('input', () => RevokeApiKeyInput) { apiKeyId }: RevokeApiKeyInput,
    @Ctx() context: Context,
  ): PayloadOf<{ apiKey: ApiKeyRow }> {
    const { store, keyring } = context.services;
    return payload(async () => ({
      apiKey: await revokeKey(store, keyring, (await loadApiKey.require(context, apiKeyId)).id),
    }));
  }
}
