import type { Command } from 'commander';
import { startServer } from '../api/server/start-server.js';
import { openServices } from '../jobs/services.js';
import { startWorker } from '../jobs/start-worker.js';
import { readSettings } from '../store/settings.js';
import { untilStopped } from './until-stopped.js';

export function define(command: Command): void {
  command
    .description(
      'Serves GraphQL and the dashboard, and works on queued jobs. Settings come from the environment or .env.',
    )
    .action(serve);
}

async function serve(): Promise<void> {
  const stopped = untilStopped();
  const services = await openServices(await readSettings());
  try {
    const server = await startServer(services);
    const worker = await startWorker(services);
    console.log(`formlex is ready at ${server.url}\n  dashboard  ${server.url}/\n  GraphQL    ${server.url}/graphql`);
    await stopped;
    await Promise.all([server.stop(), worker.stop()]);
  } finally {
    await services.close();
  }
}
