import { Arg, Args, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import { createWebhook, deleteWebhook, pingWebhook, retryDelivery } from '../../catalog/webhooks/manage-webhooks.js';
import type { WebhookDelivery as DeliveryRow, Webhook as WebhookRow } from '../../store/generated/client.js';
import { ConnectionArgs, pageById, type Connection } from '../core/connection.js';
import type { Context } from '../core/context.js';
import { DeletePayload, payload, type PayloadOf } from '../core/payload.js';
import { CreateWebhookInput, DeliveriesArgs, RetryWebhookDeliveryInput, WebhookInput } from './webhook.input.js';
import { loadDelivery, loadWebhook } from './webhook.loaders.js';
import {
  CreateWebhookPayload,
  Webhook,
  WebhookConnection,
  WebhookDeliveryConnection,
  WebhookDeliveryPayload,
} from './webhook.type.js';

@Resolver(() => Webhook)
export class WebhookResolver {
  @Query(() => WebhookConnection, { description: 'The webhooks, oldest first. Needs the admin role.' })
  webhooks(@Args(() => ConnectionArgs) args: ConnectionArgs, @Ctx() { db }: Context): Promise<Connection<WebhookRow>> {
    return pageById(args, { find: (slice) => db.webhook.findMany(slice), count: () => db.webhook.count() });
  }

  @FieldResolver(() => WebhookDeliveryConnection, { description: 'Its deliveries, newest first.' })
  deliveries(
    @Root() { id }: WebhookRow,
    @Args(() => DeliveriesArgs) args: DeliveriesArgs,
    @Ctx() { db }: Context,
  ): Promise<Connection<DeliveryRow>> {
    const where = { webhookId: id, state: args.state ?? undefined };
    return pageById(args, {
      find: (slice) => db.webhookDelivery.findMany({ ...slice, where: { ...where, ...slice.where } }),
      count: () => db.webhookDelivery.count({ where }),
      newestFirst: true,
    });
  }

  @Mutation(() => CreateWebhookPayload, { description: 'Has events posted to a URL. Needs the admin role.' })
  createWebhook(
    @Arg('input', () => CreateWebhookInput) input: CreateWebhookInput,
    @Ctx() { services }: Context,
  ): PayloadOf<{ webhook: WebhookRow; secret: string }> {
    return payload(async () => {
      const webhook = await createWebhook(services.store, services.network, input);
      return { webhook, secret: webhook.secret };
    });
  }

  @Mutation(() => DeletePayload, { description: 'Deletes a webhook and its deliveries. Needs the admin role.' })
  deleteWebhook(
    @Arg('input', () => WebhookInput) { webhookId }: WebhookInput,
    @Ctx() context: Context,
  ): PayloadOf<{ deletedId: string }> {
    return payload(async () => {
      const { id } = await loadWebhook.require(context, webhookId);
      await deleteWebhook(context.services.store, id);
      return { deletedId: webhookId };
    });
  }

  @Mutation(() => WebhookDeliveryPayload, { description: 'Sends a `ping` event to a webhook. Needs the admin role.' })
  pingWebhook(
    @Arg('input', () => WebhookInput) { webhookId }: WebhookInput,
    @Ctx() context: Context,
  ): PayloadOf<{ delivery: DeliveryRow }> {
    return payload(async () => {
      const { id } = await loadWebhook.require(context, webhookId);
      return { delivery: await pingWebhook(context.services.store, id) };
    });
  }

  @Mutation(() => WebhookDeliveryPayload, { description: 'Sends a finished delivery again. Needs the admin role.' })
  retryWebhookDelivery(
    @Arg('input', () => RetryWebhookDeliveryInput) { deliveryId }: RetryWebhookDeliveryInput,
    @Ctx() context: Context,
  ): PayloadOf<{ delivery: DeliveryRow }> {
    return payload(async () => {
      const { id } = await loadDelivery.require(context, deliveryId);
      return { delivery: await retryDelivery(context.services.store, id) };
    });
  }
}
