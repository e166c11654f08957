import { ApolloServer, type ApolloServerPlugin } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { GraphQLError, type GraphQLSchema } from 'graphql';
import { LIMITS, LimitError } from '../../common/limits.js';
import type { Logger } from '../../store/logger.js';
import type { Context } from '../core/context.js';
import { checkQuerySize } from './check-query-size.js';
import { publicError } from './public-error.js';

const querySizePlugin: ApolloServerPlugin<Context> = {
  requestDidStart: async () => ({
    didResolveOperation: async ({ schema, document, request: { operationName, variables } }) => {
      try {
        checkQuerySize({ schema, document, operationName, variables });
      } catch (error) {
        if (!(error instanceof LimitError)) throw error;
        throw new GraphQLError(error.message, { extensions: { code: error.code, http: { status: 400 } } });
      }
    },
  }),
};

export function createApollo(schema: GraphQLSchema, logger: Logger): ApolloServer<Context> {
  return new ApolloServer<Context>({
    schema,
    logger,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    persistedQueries: false,
    parseOptions: { maxTokens: LIMITS.queryTokens.max },
    formatError: (formatted, error) => publicError(formatted, error, logger),
    plugins: [
      querySizePlugin,
      ApolloServerPluginCacheControlDisabled(),
      // Each of these would call on Apollo's own servers.
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
}
