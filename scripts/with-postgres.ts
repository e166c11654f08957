// Runs a command with TEST_DATABASE_URL naming a throw-away PostgreSQL: tsx scripts/with-postgres.ts npm test
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ThrowawayPostgres } from './support/postgres.js';

const [command, ...args] = process.argv.slice(2);
if (!command) throw new Error('Name a command to run, such as: npm test');

const postgres = await ThrowawayPostgres.create();
const child = spawn(command, args, { stdio: 'inherit', env: { ...process.env, TEST_DATABASE_URL: postgres.url } });
for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
const [status] = (await once(child, 'exit')) as [number | null];
await postgres.close();
process.exitCode = status ?? 1;
