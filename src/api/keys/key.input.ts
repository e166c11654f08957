import { Field, ID, InputType } from 'type-graphql';
import { Role } from '../../store/generated/enums.js';

@InputType({ description: 'A key to make.' })
export class CreateApiKeyInput {
  @Field(() => String, { description: 'Whose it is, or what it is for.' })
  name!: string;

  @Field(() => Role, { description: 'What it may do.' })
  role!: Role;
}

@InputType({ description: 'Which key to revoke.' })
export class RevokeApiKeyInput {
  @Field(() => ID, { description: "The key's id." })
  apiKeyId!: string;
}
