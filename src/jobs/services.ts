import { AddressRules } from '../net/address-rules.js';
import { GuardedNetwork } from '../net/guarded-network.js';
import { Robots } from '../net/robots.js';
import { createLogger, type Logger } from '../store/logger.js';
import type { Settings } from '../store/settings.js';
import { Store } from '../store/store.js';
import { Threads } from './threads.js';

/** What a server or a worker holds for as long as it runs. */
export interface Services {
  settings: Settings;
  logger: Logger;
  store: Store;
  network: GuardedNetwork;
  robots: Robots;
  threads: Threads;
  close(): Promise<void>;
}

export async function openServices(settings: Settings): Promise<Services> {
  const { allowHosts, upstreamProxy } = settings;
  const logger = createLogger(settings);
  const network = new GuardedNetwork({ rules: new AddressRules(allowHosts), upstreamProxy });
  const store = await Store.open(settings, logger);
  const threads = new Threads();
  const close = async (): Promise<void> => {
    network.close();
    await threads.close();
    await store.close();
  };
  return { settings, logger, store, network, robots: new Robots(network), threads, close };
}
