import { defaultFieldResolver, isObjectType, type GraphQLFieldResolver, type GraphQLSchema } from 'graphql';
import { requireRole } from '../../catalog/keys/keyring.js';
import { Role } from '../../store/generated/enums.js';
import type { Context } from '../core/context.js';

type Resolve = GraphQLFieldResolver<unknown, Context>;

/** Whole types, since `node` reaches any object, and single fields. */
const ADMIN_ONLY = new Set([
  ...['ApiKey', 'Query.apiKeys', 'Mutation.createApiKey', 'Mutation.revokeApiKey'],
  ...['Webhook', 'WebhookDelivery', 'Query.webhooks', 'Mutation.createWebhook', 'Mutation.deleteWebhook'],
  ...['Mutation.pingWebhook', 'Mutation.retryWebhookDelivery'],
  'Mutation.deleteDomain',
]);

/** Undefined for what any key may read. */
function roleFor(type: string, field: string): Role | undefined {
  if (ADMIN_ONLY.has(type) || ADMIN_ONLY.has(`${type}.${field}`)) return Role.ADMIN;
  return type === 'Mutation' ? Role.EDITOR : undefined;
}

function guarded(role: Role, resolve: Resolve): Resolve {
  return (root, args, context, info) => {
    requireRole(context.viewer, role);
    return resolve(root, args, context, info);
  };
}

/** Holds every mutation to the editor role or above, so that a new one can't be left open by oversight. */
export function enforceRoles(schema: GraphQLSchema): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    for (const field of Object.values(type.getFields())) {
      const role = roleFor(type.name, field.name);
      if (role) field.resolve = guarded(role, field.resolve ?? defaultFieldResolver);
    }
  }
  return schema;
}
