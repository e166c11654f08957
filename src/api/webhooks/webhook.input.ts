import { ArgsType, Field, ID, InputType } from 'type-graphql';
import { WEBHOOK_EVENTS } from '../../catalog/webhooks/queue-deliveries.js';
import { JobState } from '../../store/generated/enums.js';
import { ConnectionArgs } from '../core/connection.js';

@InputType({ description: 'A webhook to make.' })
export class CreateWebhookInput {
  @Field(() => String, { description: 'An http or https URL, held to the same address rules as pages.' })
  url!: string;

  @Field(() => [WEBHOOK_EVENTS], { nullable: true, description: 'What to tell it of. By default, everything.' })
  events?: string[] | null;

  @Field(() => String, { nullable: true, description: 'Only the pages and aliases of the domain with this name.' })
  domain?: string | null;
}

@InputType({ description: 'Which webhook.' })
export class WebhookInput {
  @Field(() => ID, { description: "The webhook's id." })
  webhookId!: string;
}

@InputType({ description: 'Which delivery to send again.' })
export class RetryWebhookDeliveryInput {
  @Field(() => ID, { description: 'A delivery that has succeeded or failed.' })
  deliveryId!: string;
}

@ArgsType()
export class DeliveriesArgs extends ConnectionArgs {
  @Field(() => JobState, { nullable: true, description: 'Only deliveries in this state.' })
  state?: JobState | null;
}
