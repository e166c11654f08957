import { Keyring } from '../catalog/keys/keyring.js';
import { queueDeliveries } from '../catalog/webhooks/queue-deliveries.js';
import { AddressRules } from '../net/address-rules.js';
import { GuardedNetwork } from '../net/guarded-network.js';
import { Robots } from '../net/robots.js';
import { registerShippedModels } from '../registry/register-shipped.js';
import { Renderer } from '../render/renderer.js';
import { createLogger, type Logger } from '../store/logger.js';
import type { Settings } from '../store/settings.js';
import { Store } from '../store/store.js';
import { Telemetry } from './telemetry.js';
import { Threads } from './threads.js';

/** What a server or a worker holds for as long as it runs. */
export interface Services {
  settings: Settings;
  logger: Logger;
  store: Store;
  keyring: Keyring;
  telemetry: Telemetry;
  network: GuardedNetwork;
  robots: Robots;
  renderer: Renderer;
  threads: Threads;
  close(): Promise<void>;
}

export async function openServices(settings: Settings): Promise<Services> {
  const { allowHosts, upstreamProxy, executablePath, concurrency } = settings;
  const logger = createLogger(settings);
  const network = new GuardedNetwork({ rules: new AddressRules(allowHosts), upstreamProxy });
  const store = await Store.open(settings, logger);
  store.events.onPublish((tx, events) => queueDeliveries(store, tx, events));
  const keyring = await Keyring.open(store, settings.adminKey, logger);
  const telemetry = new Telemetry(store);
  const renderer = new Renderer({ allowHosts, upstreamProxy, executablePath, concurrency });
  const threads = new Threads();
  const close = async (): Promise<void> => {
    keyring.close();
    network.close();
    await Promise.all([renderer.close(), threads.close()]);
    await store.close();
  };
  await registerShippedModels(store).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return {
    settings,
    logger,
    store,
    keyring,
    telemetry,
    network,
    robots: new Robots(network),
    renderer,
    threads,
    close,
  };
}
