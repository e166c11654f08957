import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { packagePath } from '../../src/common/package-path.js';
import { formlex } from '../support/cli.js';
import { serveOnLoopback } from '../support/http.js';
import { scratchFolder } from '../support/scratch.js';
import { startServer, type TestServer } from '../support/server.js';

const KEY = 'the-key-that-is-saved-in-the-file';

let server: TestServer;
let cwd: string;
beforeAll(async () => {
  server = await startServer({ FORMLEX_ADMIN_KEY: KEY });
  cwd = scratchFolder({ '.env': `PORT=${new URL(server.url).port}\nFORMLEX_ADMIN_KEY=${KEY}\n` });
});
afterAll(() => server.close());

async function models(...args: string[]) {
  const { stdout, stderr } = await formlex(['models', ...args, '--domain', 'shop'], { cwd });
  return stdout || stderr;
}

test('a command finds the server and its key in .env', async () => {
  expect(await formlex(['keys', 'list'], { cwd })).toMatchObject({ status: 0, stderr: '' });
});

test('the key in .env is not sent to a server that is named', async () => {
  const keys: unknown[] = [];
  const other = await serveOnLoopback((request, response) => {
    keys.push(request.headers.authorization);
    response.end();
  });
  await formlex(['keys', 'list', '--server', other.url], { cwd }).finally(other.close);
  expect(keys).toEqual([undefined]);
});

test('a version is imported, described, aliased, archived and deleted', async () => {
  expect(await models('import', packagePath('models/generic.labels.model'))).toBe('Imported shop v1 (LABELS).\n');
  expect(await models('edit', '1')).toContain('Say what to change');
  await models('edit', 'v1', '--description', 'A copy', '--tag', 'team=web');
  await models('alias', 'staging', '1');
  expect(await models('show', 'staging')).toMatch(/description +A copy\n[^]*tags +team=web\n/);
  await models('archive', '1');
  expect(await models('list')).toMatch(/v1 \(archived\) +staging +imported/);
  expect(await models('restore', '1')).toBe('Restored shop v1.\n');
  expect(await models('unalias', 'staging')).toBe('Took away staging.\n');
  expect(await models('history')).toMatch(/staging +v1 +- [^]*staging +- +v1 /);
  expect(await models('delete', '1')).toBe('Deleted shop v1.\n');
  expect(await models('list')).toBe('In production for shop: generic v1.\n');
});

test('what was in production is told for any time, and stored forms are labelled again', async () => {
  expect(await models('history', '--at', '2001-01-01')).toContain('nothing');
  expect(await models('relabel')).toBe('Pages labelled again: 0.\n');
});
