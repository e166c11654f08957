import { once } from 'node:events';
import { createServer } from 'node:http';
import type { Services } from '../../jobs/services.js';
import { checkExposure } from '../access/check-exposure.js';
import { buildApiSchema } from '../schema.js';
import { createApollo } from './create-apollo.js';
import { createApp } from './create-app.js';
import { listen } from './listen.js';
import { serveWebSocket } from './serve-websocket.js';

export interface RunningServer {
  url: string;
  /** Takes no more requests, and gives those under way a few seconds to finish. */
  stop(): Promise<void>;
}

const GRACE_MS = 8000;

export async function startServer(services: Services): Promise<RunningServer> {
  await checkExposure(services.settings.host, services.keyring.hasKeys);
  const schema = buildApiSchema();
  const apollo = createApollo(schema, services.logger);
  await apollo.start();
  // Longer than clients and load balancers keep an idle connection, so that they never send on one that is closing.
  const server = createServer({ keepAliveTimeout: 65_000 }, createApp(apollo, services));
  const url = await listen(server, services.settings);
  const webSocket = serveWebSocket(server, schema, services);
  const stop = async (): Promise<void> => {
    const closed = once(server.close(), 'close');
    const timers = [
      setInterval(() => server.closeIdleConnections(), 50),
      setTimeout(() => server.closeAllConnections(), GRACE_MS),
    ];
    await Promise.all([webSocket.close(), closed]);
    timers.forEach(clearTimeout);
    await apollo.stop();
  };
  return { url, stop };
}
