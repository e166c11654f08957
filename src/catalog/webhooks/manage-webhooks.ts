import { FormlexError, InputError } from '../../common/errors.js';
import { checkLimit } from '../../common/limits.js';
import { parseHttpUrl } from '../../net/guarded-fetch.js';
import type { GuardedNetwork } from '../../net/guarded-network.js';
import { checkDomainName } from '../../store/ensure-domain.js';
import type { Webhook, WebhookDelivery } from '../../store/generated/client.js';
import type { Store } from '../../store/store.js';
import { addDeliveries, sendDeliveries, WEBHOOK_EVENTS } from './queue-deliveries.js';
import { newWebhookSecret } from './signature.js';

export interface WebhookRequest {
  url: string;
  events?: string[] | null;
  domain?: string | null;
}

export async function createWebhook(store: Store, network: GuardedNetwork, request: WebhookRequest): Promise<Webhook> {
  const url = parseHttpUrl(request.url);
  const events = [...new Set(request.events ?? Object.values(WEBHOOK_EVENTS))];
  if (events.length === 0) throw new InputError('Name at least one event, or leave `events` out to get all of them.');
  await network.refuseIfBlocked(url);
  const { domain } = request;
  if (domain != null) checkDomainName(domain);
  return store.write(async (tx) => {
    checkLimit('webhooks', (await tx.webhook.count()) + 1);
    return tx.webhook.create({ data: { url: url.href, events, domain, secret: newWebhookSecret() } });
  });
}

export async function deleteWebhook(store: Store, id: string): Promise<void> {
  await store.write((tx) => tx.webhook.deleteMany({ where: { id } }));
}

export function pingWebhook(store: Store, webhookId: string): Promise<WebhookDelivery> {
  return store.write(async (tx) => {
    const [id] = await addDeliveries(store, tx, [[webhookId, { name: 'ping' }]]);
    return tx.webhookDelivery.findUniqueOrThrow({ where: { id } });
  });
}

/** Sends a finished delivery again, with the same id and body and a new round of tries. */
export function retryDelivery(store: Store, id: string): Promise<WebhookDelivery> {
  return store.write(async (tx) => {
    const [delivery] = await tx.webhookDelivery.updateManyAndReturn({
      where: { id, finishedAt: { not: null } },
      data: { state: 'QUEUED', finishedAt: null },
    });
    if (!delivery) throw new FormlexError('CONFLICT', 'That delivery is still being tried.');
    await sendDeliveries(store, tx, [id]);
    return delivery;
  });
}
