import type { Server } from 'node:http';
import { GraphQLError, parse, validate, type ExecutionArgs, type GraphQLSchema } from 'graphql';
import type { SubscribePayload } from 'graphql-ws';
import { useServer } from 'graphql-ws/use/ws';
import { WebSocketServer } from 'ws';
import type { Viewer } from '../../catalog/keys/keyring.js';
import { LIMITS } from '../../common/limits.js';
import type { Services } from '../../jobs/services.js';
import { admitConnection, verifyOrigin } from '../access/guard-websocket.js';
import { createContext } from '../core/context.js';
import { checkQuerySize } from './check-query-size.js';
import { publicError } from './public-error.js';

/** Serves GraphQL over WebSocket at /graphql, under the same limits as over HTTP. */
export function serveWebSocket(server: Server, schema: GraphQLSchema, services: Services): { close(): Promise<void> } {
  const sockets = new WebSocketServer({
    server,
    path: '/graphql',
    maxPayload: LIMITS.pageBytes.max,
    verifyClient: verifyOrigin(services),
  });
  const mask = (errors: readonly GraphQLError[]): ReturnType<typeof publicError>[] =>
    errors.map((error) => publicError(error.toJSON(), error, services.logger));
  const { dispose } = useServer<Record<string, unknown> | undefined, { viewer: Viewer }>(
    {
      onConnect: admitConnection(services),
      context: ({ extra }) => createContext(services, extra.viewer!),
      onSubscribe: (_connection, _id, request) => prepare(schema, request),
      onNext: (_connection, _id, _request, _args, { data, errors }) => ({ data, errors: errors && mask(errors) }),
      onError: (_connection, _id, _request, errors) => mask(errors),
    },
    sockets,
  );
  return { close: async () => dispose() };
}

function prepare(schema: GraphQLSchema, request: SubscribePayload): ExecutionArgs | readonly GraphQLError[] {
  const { query, operationName, variables } = request;
  try {
    const document = parse(query, { maxTokens: LIMITS.queryTokens.max });
    const errors = validate(schema, document);
    if (errors.length > 0) return errors;
    checkQuerySize({ schema, document, operationName, variables });
    return { schema, document, operationName, variableValues: variables };
  } catch (error) {
    const originalError = error as Error;
    return [error instanceof GraphQLError ? error : new GraphQLError(originalError.message, { originalError })];
  }
}
