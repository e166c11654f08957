import { nodeLoader } from '../core/node.js';

export const loadWebhook = nodeLoader('Webhook', (db, ids) => db.webhook.findMany({ where: { id: { in: ids } } }));

export const loadDelivery = nodeLoader('WebhookDelivery', (db, ids) =>
  db.webhookDelivery.findMany({ where: { id: { in: ids } } }),
);
