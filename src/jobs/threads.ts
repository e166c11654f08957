import { availableParallelism } from 'node:os';
import { MessageChannel } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { FormlexError } from '../common/errors.js';
import { packagePath } from '../common/package-path.js';
import type { OnProgress } from '../common/progress.js';
import type { TaskInput, TaskName, TaskOutput, TaskReply, TaskRequest } from './tasks.js';

export interface TaskOptions {
  /** Aborting ends the task's thread. */
  signal?: AbortSignal;
  onProgress?: OnProgress;
}

const ENTRY = { filename: packagePath('dist/jobs/tasks.js'), execArgv: [] };

/** Runs the functions of tasks.ts off the event loop. */
export class Threads {
  private readonly long = new Piscina({ ...ENTRY, minThreads: 0, maxThreads: 3, idleTimeout: 10_000 });
  private readonly brief = new Piscina({
    ...ENTRY,
    minThreads: 1,
    maxThreads: Math.ceil(availableParallelism() / 4),
    concurrentTasksPerWorker: 2,
    idleTimeout: 60_000,
  });

  /** For work of seconds or minutes, such as training. */
  async run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    { signal, onProgress = () => {} }: TaskOptions = {},
  ): Promise<TaskOutput<Name>> {
    const { port1, port2 } = new MessageChannel();
    port1.on('message', onProgress);
    try {
      const request: TaskRequest = { name, input, progressPort: port2 };
      return outputOf(await this.long.run(request, { signal, transferList: [port2] }));
    } finally {
      port1.close();
    }
  }

  /** For work of milliseconds that a caller waits for. It has threads of its own, and so never waits for training. */
  async runBrief<Name extends TaskName>(name: Name, input: TaskInput<Name>): Promise<TaskOutput<Name>> {
    return outputOf(await this.brief.run({ name, input } satisfies TaskRequest));
  }

  async close(): Promise<void> {
    await Promise.all([this.long.destroy(), this.brief.destroy()]);
  }
}

function outputOf<Output>(reply: TaskReply): Output {
  if ('refusal' in reply) throw new FormlexError(reply.refusal.code, reply.refusal.message);
  return reply.output as Output;
}
