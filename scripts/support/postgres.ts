import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { freePort } from './free-port.js';

const DEBIAN_FOLDER = '/usr/lib/postgresql';

function findProgram(name: string): string {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions.map((version) => join(DEBIAN_FOLDER, version, 'bin')),
  ];
  const path = folders.map((folder) => join(folder, name)).find(existsSync);
  if (!path) throw new Error(`PostgreSQL's ${name} was not found. On Debian, run: apt-get install postgresql`);
  return path;
}

/** PostgreSQL refuses to run as root, so root runs it as `nobody`. */
const ACCOUNT = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

/** A PostgreSQL server on a free loopback port, whose data goes when it is closed or this process ends. */
export class ThrowawayPostgres {
  readonly url: string;
  readonly #folder = mkdtempSync(join(tmpdir(), 'formlex-postgres-'));
  readonly #password = randomBytes(12).toString('hex');
  readonly #port: number;
  #server: ChildProcess | undefined;

  private constructor(port: number) {
    this.#port = port;
    this.url = `postgresql://formlex:${this.#password}@127.0.0.1:${port}/postgres`;
    process.on('exit', this.#discard);
  }

  static async create(): Promise<ThrowawayPostgres> {
    const postgres = new ThrowawayPostgres(await freePort());
    postgres.#initialise();
    await postgres.start();
    return postgres;
  }

  /** Starts it again after `stop`, with the same data and URL. */
  async start(): Promise<void> {
    const settings = ['listen_addresses=127.0.0.1', 'unix_socket_directories=', 'max_connections=200'];
    const args = ['-D', 'data', '-p', String(this.#port), ...settings.flatMap((setting) => ['-c', setting])];
    const env = { ...process.env, LC_ALL: 'C' };
    const server = spawn(findProgram('postgres'), args, { ...ACCOUNT, cwd: this.#folder, env });
    this.#server = server;
    await new Promise<void>((resolve, reject) => {
      let log = '';
      server.on('exit', () => reject(new Error(`PostgreSQL did not start:\n${log}`)));
      server.stderr.on('data', (chunk) => {
        log = `${log}${chunk}`.slice(-4000);
        if (log.includes('ready to accept connections')) resolve();
      });
    });
  }

  /** Drops every connection without a goodbye, as a crash would. */
  async stop(): Promise<void> {
    if (this.#server?.kill('SIGQUIT')) await once(this.#server, 'exit');
  }

  async close(): Promise<void> {
    await this.stop();
    process.off('exit', this.#discard);
    this.#discard();
  }

  #initialise(): void {
    writeFileSync(join(this.#folder, 'password'), this.#password, { mode: 0o644 });
    if (ACCOUNT) chownSync(this.#folder, ACCOUNT.uid, ACCOUNT.gid);
    const args = ['-D', 'data', '-U', 'formlex', '--pwfile=password', '-A', 'scram-sha-256', '-E', 'UTF8'];
    const { status, stderr, error } = spawnSync(findProgram('initdb'), [...args, '--no-locale', '--no-sync'], {
      ...ACCOUNT,
      cwd: this.#folder,
    });
    if (status !== 0) throw new Error(`initdb failed:\n${error ?? stderr}`);
  }

  readonly #discard = (): void => {
    this.#server?.kill('SIGQUIT');
    rmSync(this.#folder, { recursive: true, force: true, maxRetries: 5 });
  };
}
