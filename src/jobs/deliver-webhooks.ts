import type { DeliveryMessage } from '../catalog/webhooks/queue-deliveries.js';
import { signatureHeaders } from '../catalog/webhooks/signature.js';
import { FormlexError } from '../common/errors.js';
import { untilAborted } from '../common/until-aborted.js';
import { guardedFetch } from '../net/guarded-fetch.js';
import { redact } from '../net/redact.js';
import type { Prisma, Webhook, WebhookDelivery } from '../store/generated/client.js';
import type { Consumers } from './consumers.js';
import type { Services } from './services.js';

/** The receiver's reply is never read: it would let whoever sets a webhook read an allowed private host. */
const REQUEST = { method: 'POST', timeoutMs: 15_000, maxBytes: 1 };
const AT_ONCE = 4;
const KEPT_MS = 30 * 24 * 3_600_000;
const GONE = 410;

interface Attempt {
  responseStatus: number | null;
  error: string | null;
  /** Another try can't help. */
  final: boolean;
}

async function attempt(
  { network }: Services,
  { id, body }: WebhookDelivery,
  { url, secret }: Webhook,
): Promise<Attempt> {
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'formlex',
    ...signatureHeaders(secret, id, body),
  };
  try {
    const { status } = await guardedFetch(network, url, { ...REQUEST, headers, body });
    const accepted = status >= 200 && status < 300;
    const error = accepted ? null : `The receiver answered ${status}.`;
    return { responseStatus: status, error, final: accepted || status === GONE };
  } catch (error) {
    if (!(error instanceof FormlexError)) throw error;
    return { responseStatus: null, error: redact(error.message), final: error.code === 'ADDRESS_BLOCKED' };
  }
}

async function update(
  { store }: Services,
  id: string,
  data: Prisma.WebhookDeliveryUpdateManyMutationInput,
): Promise<void> {
  await store.write((tx) => tx.webhookDelivery.updateMany({ where: { id, state: 'QUEUED' }, data }));
}

/** Throws when another try is due, which the queue then makes after a growing wait. */
async function deliver(services: Services, id: string, signal: AbortSignal): Promise<void> {
  const delivery = await services.store.db.webhookDelivery.findUnique({ where: { id }, include: { webhook: true } });
  if (delivery?.state !== 'QUEUED') return;
  const { final, ...outcome } = await untilAborted(attempt(services, delivery, delivery.webhook), signal);
  services.telemetry.webhookAttempts.inc({ outcome: outcome.error ? 'failed' : 'delivered' });
  const ending = final && ({ state: outcome.error ? 'FAILED' : 'SUCCEEDED', finishedAt: new Date() } as const);
  await update(services, id, { ...outcome, ...ending, attempts: { increment: 1 } });
  if (!final) throw new FormlexError('NOT_DELIVERED', outcome.error!);
}

export async function consumeDeliveries(services: Services, consumers: Consumers): Promise<void> {
  await consumers.add<DeliveryMessage>('webhooks', AT_ONCE, ({ deliveryId }, signal) =>
    deliver(services, deliveryId, signal),
  );
  await consumers.add<DeliveryMessage>('abandonedWebhooks', 1, async ({ deliveryId }) => {
    await update(services, deliveryId, { state: 'FAILED', finishedAt: new Date() });
    services.logger.warn({ deliveryId }, 'A webhook delivery was given up');
  });
}

export async function pruneDeliveries({ store }: Services): Promise<void> {
  await store.write((tx) =>
    tx.webhookDelivery.deleteMany({ where: { finishedAt: { lt: new Date(Date.now() - KEPT_MS) } } }),
  );
}
