#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { readEnvironment } from '../common/environment.js';
import { FormlexError } from '../common/errors.js';
import { packagePath } from '../common/package-path.js';
import { printable } from './terminal.js';

type Load = () => Promise<{ define: (command: Command) => void }>;

/** Only the command that runs is loaded: the server's modules alone take longer to load than a page to extract. */
const COMMANDS: Record<string, [summary: string, load: Load]> = {
  extract: ['label the forms of files, folders or URLs', () => import('./extract.js')],
  train: ['train a model of labels or field types', () => import('./train.js')],
  eval: ['score a model against a gold file', () => import('./eval.js')],
  tree: ['train and apply models that label XML and HTML trees', () => import('./tree.js')],
  match: ['match the fields of two forms', () => import('./match.js')],
  serve: ['serve GraphQL and the dashboard', () => import('./serve.js')],
  worker: ['work on queued jobs, beside servers on PostgreSQL', () => import('./worker.js')],
  models: ["manage a running server's model versions", () => import('./models.js')],
  keys: ["manage a running server's API keys", () => import('./keys.js')],
  backup: ["save a running server's data to a file", () => import('./backup.js')],
  restore: ['fill an empty database from a backup', () => import('./restore.js')],
  doctor: ['check the browser, the database and the settings', () => import('./doctor.js')],
};

/** The library reads these from the environment, and every command that opens a browser must heed them. */
const BROWSER_SETTINGS = ['FORMLEX_PROXY', 'FORMLEX_ALLOW_HOSTS', 'PUPPETEER_EXECUTABLE_PATH'];

async function main(): Promise<void> {
  const environment = await readEnvironment();
  for (const name of BROWSER_SETTINGS) if (environment[name]) process.env[name] = environment[name];
  const { version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as { version: string };
  const program = new Command('formlex').description('Tells a program what the fields of a web form mean.');
  program.version(version).showHelpAfterError('Add --help for the usage.');
  const chosen = process.argv[process.argv[2] === 'help' ? 3 : 2];
  for (const [name, [summary, load]] of Object.entries(COMMANDS)) {
    const command = program.command(name).summary(summary);
    if (name === chosen) (await load()).define(command);
  }
  await program.parseAsync();
}

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  throw error;
});

try {
  await main();
} catch (error) {
  if (!(error instanceof FormlexError)) throw error;
  console.error(`formlex: ${printable(error.message)}`);
  process.exitCode = 1;
}
