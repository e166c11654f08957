import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { parse } from 'dotenv';
import { packagePath } from '../../src/common/package-path.js';
import { parseSettings } from '../../src/store/settings.js';
import { formlex } from '../support/cli.js';
import { scratchFolder } from '../support/scratch.js';

test('.env.example shows the defaults', () => {
  const example = parse(readFileSync(packagePath('.env.example'), 'utf8').replace(/^# (?=[A-Z_]+=)/gm, ''));
  expect(parseSettings({ ...example, DATABASE_URL: '' })).toEqual(parseSettings({}));
});

test('a bad setting is named, and its value is not repeated', () => {
  expect(() => parseSettings({ PORT: 'eighty' })).toThrow('PORT');
  expect(() => parseSettings({ DATABASE_URL: 'mysql://ann:hunter2@db' })).toThrow(/^(?!.*hunter2).*DATABASE_URL/);
});

test('.env is read as Windows saves it', async () => {
  const cwd = scratchFolder({ '.env': '\ufeffFORMLEX_HOST_RATE=fast\r\n' });
  expect(await formlex(['worker'], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('FORMLEX_HOST_RATE'),
  });
});

test('a worker with no PostgreSQL says what it needs', async () => {
  const { stderr } = await formlex(['worker'], { cwd: scratchFolder(), env: { DATABASE_URL: '' } });
  expect(stderr).toContain('needs PostgreSQL');
});
