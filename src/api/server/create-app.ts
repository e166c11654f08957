import type { ApolloServer } from '@apollo/server';
import { expressMiddleware } from '@as-integrations/express5';
import express, { type Express } from 'express';
import { NotFoundError } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import type { Services } from '../../jobs/services.js';
import { createContext, type Context } from '../core/context.js';
import { sendError } from './send-error.js';
import { serveDashboard } from './serve-dashboard.js';

/** Every HTTP route. One that throws a `FormlexError` answers with its code and message. */
export function createApp(apollo: ApolloServer<Context>, services: Services): Express {
  const app = express().disable('x-powered-by').disable('etag');

  app.get('/healthz', (_request, response) => void response.json({ status: 'ok' }));

  app.all(
    '/graphql',
    express.json({ limit: LIMITS.requestBytes.max }),
    (request, _response, next) => {
      request.body ??= {}; // Apollo takes a missing body for a missing parser.
      next();
    },
    expressMiddleware(apollo, { context: async () => createContext(services) }),
  );

  app.use(serveDashboard());
  app.use(({ method, path }) => {
    throw new NotFoundError(`Nothing answers ${method} ${path}.`);
  });
  return app.use(sendError(services.logger));
}
