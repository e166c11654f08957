import { readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { freePort } from '../../scripts/support/free-port.js';
import { formlex } from '../support/cli.js';
import { scratchFolder } from '../support/scratch.js';

const CLEAN = { PORT: '0', HOST: '', DATABASE_URL: '', FORMLEX_DATA_DIR: '', FORMLEX_ADMIN_KEY: '' };

test('doctor passes a fresh machine, and leaves nothing on it', async () => {
  const cwd = scratchFolder();
  const { status, stdout } = await formlex(['doctor'], { cwd, env: CLEAN });
  expect(stdout).toMatch(/browser .* rendered a form/);
  expect([status, readdirSync(cwd)]).toEqual([0, []]);
});

test('doctor names every fault in one run, and no password', async () => {
  const env = {
    ...CLEAN,
    DATABASE_URL: `postgresql://me:hunter2@127.0.0.1:${await freePort()}/formlex`,
    PUPPETEER_EXECUTABLE_PATH: '/no/such/browser',
    FORMLEX_ALLOW_HOSTS: 'http://wiki',
  };
  const { status, stdout } = await formlex(['doctor'], { cwd: scratchFolder(), env });
  expect([...stdout.matchAll(/^FAIL +(\w+)/gm)].map(([, check]) => check)).toEqual(['network', 'browser', 'database']);
  expect(stdout).not.toContain('hunter2');
  expect(status).toBe(1);
});
