import { createGraphiQLFetcher } from '@graphiql/toolkit';
import { GraphiQL } from 'graphiql';
import { createClient } from 'graphql-ws';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { authorization } from '../client/api-key.js';

const DEFAULT_QUERY = `# If the server needs a key, sign in to the dashboard,
# or give it under Headers: { "Authorization": "Bearer KEY" }
mutation {
  extractPage(input: { html: "<form>Leaving from <input name=a> Going to <input name=b></form>" }) {
    page {
      forms {
        elements {
          name
          mapping { label confidence }
        }
      }
    }
    userErrors { code message }
  }
}
`;

Object.assign(globalThis, {
  MonacoEnvironment: {
    getWorker: (_id: string, label: string) =>
      new Worker(`/graphiql/${label === 'json' || label === 'graphql' ? label : 'editor'}.worker.js`, {
        type: 'module',
      }),
  },
});

let headers: Record<string, unknown> = {};
const wsClient = createClient({
  url: `${location.origin.replace('http', 'ws')}/graphql`,
  connectionParams: () => headers,
});
const send = createGraphiQLFetcher({ url: '/graphql', wsClient, enableIncrementalDelivery: false });

/**
 * Sends the key that the dashboard signed in with, unless the Headers pane has another.
 * A browser can't set a WebSocket's headers, so subscriptions get them as connection parameters.
 */
const fetcher: typeof send = (request, options) => {
  const given = Object.entries(options?.headers ?? {}).map(([name, value]) => [name.toLowerCase(), value]);
  headers = { ...authorization(), ...Object.fromEntries(given) };
  return send(request, { ...options, headers });
};

createRoot(document.getElementById('graphiql')!).render(
  createElement(GraphiQL, { fetcher, defaultQuery: DEFAULT_QUERY }),
);
