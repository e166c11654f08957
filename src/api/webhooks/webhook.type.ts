import { Field, GraphQLISODateTime, Int, ObjectType, registerEnumType, Root } from 'type-graphql';
import { WEBHOOK_EVENTS } from '../../catalog/webhooks/queue-deliveries.js';
import { redact } from '../../net/redact.js';
import { JobState } from '../../store/generated/enums.js';
import { connectionType } from '../core/connection.js';
import { Node } from '../core/node.js';
import { Payload } from '../core/payload.js';

registerEnumType(WEBHOOK_EVENTS, {
  name: 'WebhookEvent',
  description: 'What a webhook can be told of.',
  valuesConfig: {
    PAGE_MAPPED: { description: '`page.mapped`: a page has new mappings.' },
    PAGE_CHANGED: { description: '`page.changed`: a page was extracted again, and its fields differ.' },
    BATCH_FINISHED: { description: '`batch.finished`: every page of a batch has an outcome.' },
    JOB_FINISHED: { description: '`job.finished`: a job succeeded, failed or was cancelled.' },
    ALIAS_MOVED: { description: '`alias.moved`: an alias, such as `production`, points at another version.' },
  },
});

@ObjectType({ implements: Node, description: 'A URL that events are posted to. Only admins see these.' })
export class Webhook {
  @Field(() => String, { name: 'url', description: 'Where events go, without any credentials that the URL holds.' })
  shownUrl(@Root() { url }: { url: string }): string {
    return redact(url);
  }

  @Field(() => [WEBHOOK_EVENTS], { description: 'What it is told of.' })
  events!: string[];

  @Field(() => String, { nullable: true, description: 'The one domain whose pages and aliases it is told of.' })
  domain!: string | null;

  @Field(() => GraphQLISODateTime, { description: 'When it was made.' })
  createdAt!: Date;
}

@ObjectType({ implements: Node, description: 'One event on its way to one webhook. Kept for 30 days once finished.' })
export class WebhookDelivery {
  @Field(() => String, { description: "The body's `type`, such as `page.changed` or `ping`." })
  event!: string;

  @Field(() => String, { description: 'The JSON that is signed and sent.' })
  body!: string;

  @Field(() => JobState, { description: '`QUEUED` for as long as it is being tried, then `SUCCEEDED` or `FAILED`.' })
  state!: JobState;

  @Field(() => Int, { description: 'How many times it has been sent.' })
  attempts!: number;

  @Field(() => Int, { nullable: true, description: "The HTTP status of the latest attempt's reply." })
  responseStatus!: number | null;

  @Field(() => String, { nullable: true, description: 'Why the latest attempt failed.' })
  error!: string | null;

  @Field(() => GraphQLISODateTime, { description: 'When the event happened.' })
  createdAt!: Date;

  @Field(() => GraphQLISODateTime, { nullable: true, description: 'When it was accepted or given up.' })
  finishedAt!: Date | null;
}

export const WebhookConnection = connectionType('Webhook', () => Webhook);
export const WebhookDeliveryConnection = connectionType('WebhookDelivery', () => WebhookDelivery);

@ObjectType({ description: 'The result of `createWebhook`.' })
export class CreateWebhookPayload extends Payload {
  @Field(() => Webhook, { nullable: true, description: 'The new webhook.' })
  webhook?: Webhook;

  @Field(() => String, { nullable: true, description: 'What its deliveries are signed with. Shown only here.' })
  secret?: string;
}

@ObjectType({ description: 'The result of a mutation that queues a delivery.' })
export class WebhookDeliveryPayload extends Payload {
  @Field(() => WebhookDelivery, { nullable: true, description: 'The queued delivery.' })
  delivery?: WebhookDelivery;
}
