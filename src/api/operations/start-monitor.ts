import { createServer } from 'node:http';
import express from 'express';
import type { Services } from '../../jobs/services.js';
import { checkExposure } from '../access/check-exposure.js';
import { guardHttp } from '../access/guard-http.js';
import { listen } from '../server/listen.js';
import { sendError } from '../server/send-error.js';
import type { RunningServer } from '../server/start-server.js';
import { healthRoutes } from './health-routes.js';
import { metricsRoute } from './metrics-route.js';

/** Serves a worker's health and metrics, if the settings give it a port. */
export async function startMonitor(services: Services): Promise<RunningServer | undefined> {
  const { host, workerPort } = services.settings;
  if (workerPort === undefined) return undefined;
  await checkExposure(host, services.keyring.hasKeys);
  const app = express()
    .disable('x-powered-by')
    .use(healthRoutes(services), guardHttp(services))
    .get('/metrics', metricsRoute(services))
    .use(sendError(services.logger));
  const server = createServer(app);
  return {
    url: await listen(server, { host, port: workerPort }),
    stop: async () => server.close().closeAllConnections(),
  };
}
