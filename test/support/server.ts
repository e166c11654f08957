import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { CLI } from './cli.js';
import { createDatabase, type TestDatabase } from './database.js';

type Variables = Record<string, unknown>;

/** A real `formlex serve` or `formlex worker`, in a process of its own. */
export class TestServer {
  url = '';
  /** All that it has written to stderr. */
  log = '';
  process!: ChildProcess;
  /** Sent with each request, and as a WebSocket's connection parameters. */
  headers: Record<string, string> = {};

  constructor(
    readonly database: TestDatabase,
    private readonly env: Record<string, string>,
    private readonly command = 'serve',
  ) {
    if (env.FORMLEX_ADMIN_KEY) this.headers.authorization = `Bearer ${env.FORMLEX_ADMIN_KEY}`;
  }

  async start() {
    const env = { ...process.env, HOST: '127.0.0.1', PORT: '0', ...this.database.env, ...this.env };
    this.process = spawn(process.execPath, [CLI, this.command], { env, cwd: this.database.env.FORMLEX_DATA_DIR });
    this.process.stderr!.on('data', (chunk) => (this.log += chunk));
    this.url = await new Promise((resolve, reject) => {
      this.process.stdout!.once('data', (chunk) => resolve(/http:\S+/.exec(String(chunk))?.[0] ?? ''));
      this.process.once('close', () => reject(new Error(`formlex ${this.command} ended:\n${this.log}`)));
    });
    return this;
  }

  /** Ends the process, keeps its database, and gives its exit status. */
  async stop(signal: NodeJS.Signals = 'SIGTERM') {
    if (this.process.exitCode === null && this.process.signalCode === null) {
      this.process.kill(signal);
      await once(this.process, 'exit');
    }
    return this.process.exitCode;
  }

  async restart(signal?: NodeJS.Signals) {
    await this.stop(signal);
    await this.start();
  }

  /** Ends the process, and drops its database. */
  async close() {
    await this.stop();
    await this.database.drop();
  }

  fetch(path: string, init: RequestInit & { headers?: Record<string, string> } = {}) {
    return fetch(this.url + path, { ...init, headers: { ...this.headers, ...init.headers } });
  }

  /** The whole reply, errors and all. */
  async request(query: string, variables: Variables = {}, operationName?: string) {
    const body = JSON.stringify({ query, variables, operationName });
    const response = await this.fetch('/graphql', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
    });
    return (await response.json()) as { data?: any; errors?: any[] };
  }

  /** The reply's data. Throws if it has errors. */
  async query(query: string, variables?: Variables, operationName?: string) {
    const { data, errors } = await this.request(query, variables, operationName);
    if (errors) throw new Error(`${JSON.stringify(errors)}\n${this.log}`);
    return data;
  }

  /** Resolves once the server has the subscription. `next()` gives each reply in turn, and undefined after the last. */
  async subscribe(query: string, variables?: Variables) {
    const url = `${this.url.replace('http', 'ws')}/graphql`;
    const client = createClient({ url, webSocketImpl: WebSocket, connectionParams: this.headers, retryAttempts: 0 });
    const replies = client.iterate<any>({ query, variables });
    // The iterator misses an error that comes before it is first read.
    const early = [replies.next().catch((errors) => ({ value: { errors } }))];
    await client.iterate({ query: '{ domains(first: 0) { totalCount } }' }).next();
    return { next: async () => (await (early.pop() ?? replies.next())).value, close: async () => client.dispose() };
  }

  /** Waits for a job to succeed, fail or be cancelled. */
  finishedJob(id: string, fields = 'state error') {
    const query = `query ($id: ID!) { job(id: $id) { finishedAt ${fields} } }`;
    return eventually(async () => {
      const { finishedAt, ...job } = (await this.query(query, { id })).job;
      return finishedAt && job;
    });
  }
}

/** A server on a new, empty database: PostgreSQL if TEST_DATABASE_URL is set, and else embedded. */
export async function startServer(env: Record<string, string> = {}) {
  return new TestServer(await createDatabase(), env).start();
}

/** Asks until the answer is truthy. */
export async function eventually<T>(ask: () => T | Promise<T>, seconds = 100): Promise<NonNullable<T>> {
  for (const deadline = Date.now() + 1000 * seconds; Date.now() < deadline; await sleep(100)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Still not so after ${seconds} s: ${ask}`);
}
