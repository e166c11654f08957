import type { Command } from 'commander';
import { InputError } from '../common/errors.js';
import { openServices } from '../jobs/services.js';
import { startWorker } from '../jobs/start-worker.js';
import { readSettings } from '../store/settings.js';
import { untilStopped } from './until-stopped.js';

export function define(command: Command): void {
  command
    .description('Works on the batches and jobs of the servers that share DATABASE_URL. It serves nothing itself.')
    .action(work);
}

async function work(): Promise<void> {
  const stopped = untilStopped();
  const settings = await readSettings();
  if (!settings.databaseUrl) {
    throw new InputError(
      'A separate worker needs PostgreSQL: set DATABASE_URL. `formlex serve` has a worker built in.',
    );
  }
  const services = await openServices(settings);
  try {
    const worker = await startWorker(services);
    console.log('formlex is ready for jobs');
    await stopped;
    await worker.stop();
  } finally {
    await services.close();
  }
}
