import type { EventName, StoreEvent } from '../../store/events.js';
import type { Webhook } from '../../store/generated/client.js';
import { toGlobalId } from '../../store/global-id.js';
import { newId } from '../../store/new-id.js';
import type { Store, Transaction } from '../../store/store.js';
import { insertRows } from '../../store/write-rows.js';

/** The events that webhooks can ask for, by their names in GraphQL. */
export const WEBHOOK_EVENTS = {
  PAGE_MAPPED: 'page.mapped',
  PAGE_CHANGED: 'page.changed',
  BATCH_FINISHED: 'batch.finished',
  JOB_FINISHED: 'job.finished',
  ALIAS_MOVED: 'alias.moved',
} satisfies Record<string, EventName>;

const TYPE_OF_ID = new Map([
  ['pageId', 'Page'],
  ['changeId', 'PageChange'],
  ['batchId', 'Batch'],
  ['jobId', 'Job'],
  ['moveId', 'AliasMove'],
]);

export interface DeliveryMessage {
  deliveryId: string;
}

type Notice = StoreEvent | { name: 'ping' };
type Subscriber = Pick<Webhook, 'id' | 'events' | 'domain'>;

function bodyOf({ name, ...fields }: Notice): string {
  const data = Object.entries(fields).map(([key, value]) => {
    const type = TYPE_OF_ID.get(key);
    return [key, type ? toGlobalId(type, String(value)) : value];
  });
  return JSON.stringify({ type: name, timestamp: new Date(), data: Object.fromEntries(data) });
}

/** Batches and jobs name no domain, so they reach every webhook that asks for them. */
function wants({ events, domain }: Subscriber, event: StoreEvent): boolean {
  return events.includes(event.name) && (domain === null || !('domain' in event) || event.domain === domain);
}

export function sendDeliveries(store: Store, tx: Transaction, ids: string[]): Promise<void> {
  const messages = ids.map((deliveryId) => ({ data: { deliveryId } satisfies DeliveryMessage }));
  return store.queues.send(tx, 'webhooks', messages);
}

/** Gives the deliveries' ids. */
export async function addDeliveries(
  store: Store,
  tx: Transaction,
  notices: [webhookId: string, Notice][],
): Promise<string[]> {
  const rows = notices.map(([webhookId, notice]) => ({
    id: newId(),
    webhookId,
    event: notice.name,
    body: bodyOf(notice),
  }));
  const ids = rows.map((row) => row.id);
  await insertRows(tx, 'WebhookDelivery', rows);
  await sendDeliveries(store, tx, ids);
  return ids;
}

/** Runs in the transaction that made the events, so a crash loses both the change and its deliveries, or neither. */
export async function queueDeliveries(store: Store, tx: Transaction, events: StoreEvent[]): Promise<void> {
  const names = Object.values(WEBHOOK_EVENTS).filter((name) => events.some((event) => event.name === name));
  if (names.length === 0) return;
  // Without the lock, a webhook that is deleted meanwhile would fail the whole transaction.
  const webhooks = await tx.$queryRaw<Subscriber[]>`
    SELECT id, events, domain FROM "Webhook" WHERE events && ${names}::text[] FOR KEY SHARE`;
  const notices = events.flatMap((event) =>
    webhooks.filter((webhook) => wants(webhook, event)).map(({ id }): [string, Notice] => [id, event]),
  );
  await addDeliveries(store, tx, notices);
}
