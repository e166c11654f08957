import type { Command } from 'commander';
import { startMonitor } from '../api/operations/start-monitor.js';
import { InputError } from '../common/errors.js';
import { openServices } from '../jobs/services.js';
import { startWorker } from '../jobs/start-worker.js';
import { readSettings } from '../store/settings.js';
import { untilStopped } from './until-stopped.js';

export function define(command: Command): void {
  command
    .description('Works on the batches and jobs of the servers that share DATABASE_URL. It serves no API.')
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
    const monitor = await startMonitor(services);
    const worker = await startWorker(services);
    console.log(`formlex is ready for jobs${monitor ? `, with metrics at ${monitor.url}` : ''}`);
    await stopped;
    await Promise.all([worker.stop(), monitor?.stop()]);
  } finally {
    await services.close();
  }
}
