import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { startServer, type TestServer } from '../support/server.js';

let server: TestServer;
beforeAll(async () => void (server = await startServer()));
afterAll(() => server.close());

test('the server answers over HTTP and WebSocket, and ends cleanly at SIGTERM', async () => {
  expect((await server.fetch('/healthz')).status).toBe(200);
  expect(await server.query('{ jobs { totalCount edges { node { id } } } }')).toEqual({
    jobs: { totalCount: 0, edges: [] },
  });
  const subscription = await server.subscribe('subscription { jobUpdated(id: "x") { id } }');
  expect((await subscription.next()).errors[0].extensions.code).toBe('NOT_FOUND');
  await subscription.close();
  expect(await server.stop()).toBe(0);
});
