import type { Command } from 'commander';
import { messageOf } from '../common/errors.js';
import { redact } from '../net/redact.js';
import { readSettings } from '../store/settings.js';
import { checkBrowser, checkModels, checkNetwork } from './doctor/check-extraction.js';
import { checkAccess, checkDatabase, checkDisk, checkPort } from './doctor/check-server.js';
import type { Finding } from './doctor/finding.js';
import { printable } from './terminal.js';

/** A check that throws has failed. */
async function report(name: string, check: () => Promise<Finding>): Promise<void> {
  const { status, text } = await check().catch((error: unknown): Finding => ({
    status: 'FAIL',
    text: messageOf(error),
  }));
  console.log(`${status.padEnd(5)} ${name.padEnd(9)} ${printable(redact(text))}`);
  if (status === 'FAIL') process.exitCode = 1;
}

async function doctor(): Promise<void> {
  const reading = readSettings();
  await report('settings', () =>
    reading.then(() => ({ status: 'ok', text: `Valid, on Node ${process.versions.node}.` })),
  );
  const settings = await reading.catch(() => undefined);
  if (!settings) return;
  await report('network', () => checkNetwork(settings));
  await report('browser', () => checkBrowser(settings));
  await report('models', checkModels);
  const database = checkDatabase(settings);
  await report('database', () => database);
  if (!settings.databaseUrl) await report('disk', () => checkDisk(settings));
  await report('access', async () => checkAccess(settings, (await database.catch(() => undefined))?.validKeys));
  await report('port', () => checkPort(settings));
}

export function define(command: Command): void {
  command.description('Checks what `formlex serve` needs, and says what to mend. It changes no data.').action(doctor);
}
