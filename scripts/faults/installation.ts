import assert from 'node:assert/strict';
import { createDatabase, type TestDatabase } from '../../test/support/database.js';
import { eventually, TestServer } from '../../test/support/server.js';
import { ThrowawayPostgres } from '../support/postgres.js';
import { descendantsOf, isRunning, type ProcessInfo } from './processes.js';
import { startSampleSite, type SampleSite } from './sample-site.js';

export type DatabaseKind = 'embedded' | 'PostgreSQL';

/** A server on a new database, with a worker beside it on PostgreSQL, and a site for them to fetch. All on loopback. */
export class Installation {
  readonly server: TestServer;
  readonly worker: TestServer | undefined;
  /** Every process ever seen under the server or the worker. */
  readonly #offspring = new Map<string, ProcessInfo>();
  readonly #watch = setInterval(() => this.#noteOffspring(), 500);

  private constructor(
    readonly site: SampleSite,
    readonly database: TestDatabase,
    readonly postgres: ThrowawayPostgres | undefined,
  ) {
    const settings = {
      FORMLEX_ALLOW_HOSTS: site.host,
      FORMLEX_HOST_RATE: '1000',
      FORMLEX_ADMIN_KEY: 'key-of-the-fault-scripts',
    };
    this.server = new TestServer(database, settings);
    this.worker = postgres && new TestServer(database, settings, 'worker');
  }

  /** Runs `work` on a new installation, which `work` starts. */
  static async use<T>(kind: DatabaseKind, work: (installation: Installation) => Promise<T>): Promise<T> {
    const postgres = kind === 'PostgreSQL' ? await ThrowawayPostgres.create() : undefined;
    const installation = new Installation(await startSampleSite(), await createDatabase(postgres?.url ?? ''), postgres);
    const abandon = (): void => installation.members.filter(isUp).forEach((member) => member.process.kill('SIGKILL'));
    process.on('exit', abandon);
    try {
      return await work(installation);
    } catch (error) {
      for (const { log } of installation.members) console.error(log.slice(-4000));
      throw error;
    } finally {
      process.off('exit', abandon);
      await installation.#remove();
    }
  }

  get members(): TestServer[] {
    return this.worker ? [this.server, this.worker] : [this.server];
  }

  async start(): Promise<void> {
    await Promise.all(this.members.map((member) => member.start()));
  }

  /** Ends a server or worker, and gives its exit status. */
  end(member: TestServer, signal: NodeJS.Signals): Promise<number | null> {
    this.#noteOffspring();
    return member.stop(signal);
  }

  /** Stops in good order, and checks that no browser outlives its parent. Gives how many processes there have been. */
  async stop(): Promise<number> {
    const ending = Promise.all(this.members.map((member) => this.end(member, 'SIGTERM')));
    await eventually(() => !this.members.some(isUp));
    const statuses = await ending;
    assert(
      statuses.every((status) => status === 0),
      `SIGTERM ended in the exit statuses ${statuses.join()}.`,
    );
    const survivors = (): ProcessInfo[] => [...this.#offspring.values()].filter(isRunning);
    await eventually(() => survivors().length === 0, 10).catch(() => assert.deepEqual(survivors(), []));
    return this.#offspring.size;
  }

  #noteOffspring(): void {
    for (const member of this.members.filter(isUp)) {
      for (const each of descendantsOf(member.process.pid!)) this.#offspring.set(`${each.pid} ${each.startedAt}`, each);
    }
  }

  async #remove(): Promise<void> {
    clearInterval(this.#watch);
    await Promise.all(this.members.filter(isUp).map((member) => member.stop('SIGKILL')));
    this.site.close();
    await this.database.drop().finally(() => this.postgres?.close());
  }
}

export function isUp({ process }: TestServer): boolean {
  return process?.exitCode === null && process.signalCode === null;
}
