import { Field, GraphQLISODateTime, ObjectType, registerEnumType } from 'type-graphql';
import { Role } from '../../store/generated/enums.js';
import { connectionType } from '../core/connection.js';
import { Node } from '../core/node.js';
import { Payload } from '../core/payload.js';

registerEnumType(Role, {
  name: 'Role',
  description: 'What an API key may do. Each role includes those before it.',
  valuesConfig: {
    READER: { description: 'Queries, subscriptions, files and metrics.' },
    EDITOR: { description: 'Mutations: extracting, correcting, training and promoting.' },
    ADMIN: { description: 'Keys, webhooks, backups, and deleting a domain.' },
  },
});

@ObjectType({ description: 'Who is asking.' })
export class Viewer {
  @Field(() => String, { description: "The key's name, which is recorded as the author of changes." })
  name!: string;

  @Field(() => Role, { description: 'What the viewer may do.' })
  role!: Role;

  @Field(() => Boolean, { description: 'False on a server that has no keys, where everyone is an admin.' })
  authenticated!: boolean;
}

@ObjectType({ implements: Node, description: 'An API key, of which only a hash is stored. Only admins see these.' })
export class ApiKey {
  @Field(() => String, { description: 'Whose it is, or what it is for.' })
  name!: string;

  @Field(() => Role, { description: 'What it may do.' })
  role!: Role;

  @Field(() => String, { description: 'Its first characters, to tell it by.' })
  prefix!: string;

  @Field(() => GraphQLISODateTime, { description: 'When it was made.' })
  createdAt!: Date;

  @Field(() => GraphQLISODateTime, { nullable: true, description: 'When it stopped working.' })
  revokedAt!: Date | null;
}

export const ApiKeyConnection = connectionType('ApiKey', () => ApiKey);

@ObjectType({ description: 'The result of `revokeApiKey`.' })
export class ApiKeyPayload extends Payload {
  @Field(() => ApiKey, { nullable: true, description: 'The key.' })
  apiKey?: ApiKey;
}

@ObjectType({ description: 'The result of `createApiKey`.' })
export class CreateApiKeyPayload extends ApiKeyPayload {
  @Field(() => String, { nullable: true, description: 'What to send after `Authorization: Bearer`. Shown only here.' })
  secret?: string;
}
