import type { ApolloServer } from '@apollo/server';
import { expressMiddleware } from '@as-integrations/express5';
import express, { type Express } from 'express';
import { NotFoundError } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import type { Services } from '../../jobs/services.js';
import { guardHttp, viewerOf } from '../access/guard-http.js';
import { createContext, type Context } from '../core/context.js';
import { backupRoute } from '../operations/backup-route.js';
import { healthRoutes } from '../operations/health-routes.js';
import { metricsRoute } from '../operations/metrics-route.js';
import { observeRequests } from '../operations/observe-requests.js';
import { registryFiles } from '../versions/registry-files.js';
import { pageFiles } from '../pages/page-files.js';
import { sendError } from './send-error.js';
import { redirectToGraphiql, serveWebApps } from './serve-web-apps.js';

/** Every HTTP route. One that throws a `FormlexError` answers with its code and message. */
export function createApp(apollo: ApolloServer<Context>, services: Services): Express {
  const app = express().disable('x-powered-by').disable('etag');

  const webApps = serveWebApps();
  app.use(observeRequests(services), healthRoutes(services));
  app.get('/graphql', redirectToGraphiql);

  // Every route from here on needs a key.
  app.use(guardHttp(services, webApps));
  app.get('/metrics', metricsRoute(services));
  app.get('/backup', backupRoute(services));
  app.use(pageFiles(services));
  app.use(registryFiles(services));

  app.all(
    '/graphql',
    express.json({ limit: LIMITS.requestBytes.max }),
    (request, _response, next) => {
      request.body ??= {}; // Apollo takes a missing body for a missing parser.
      next();
    },
    expressMiddleware(apollo, { context: async ({ res }) => createContext(services, viewerOf(res)) }),
  );

  app.use(webApps);
  app.use(({ method, path }) => {
    throw new NotFoundError(`Nothing answers ${method} ${path}.`);
  });
  return app.use(sendError(services.logger));
}
