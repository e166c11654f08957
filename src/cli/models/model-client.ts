import { setTimeout as sleep } from 'node:timers/promises';
import { Option, type Command } from 'commander';
import { FormlexError, NotFoundError } from '../../common/errors.js';
import { GENERIC_DOMAIN } from '../../pipeline/shipped-models.js';
import { allNodes, pageOf } from '../connection.js';
import { withProgress } from '../progress.js';
import { ServerClient, withServerOptions, type ServerOptions } from '../server-client.js';

const KINDS = { labels: 'LABELS', types: 'FIELD_TYPES', tree: 'TREE' } as const;
const POLL_MS = 200;

export interface ModelOptions extends ServerOptions {
  domain: string;
  kind: keyof typeof KINDS;
}

/** A subcommand about one domain. */
export function domainCommand(parent: Command, usage: string, description: string): Command {
  const command = withServerOptions(parent.command(usage).description(description));
  return command.option('--domain <name>', 'the domain', GENERIC_DOMAIN);
}

/** A subcommand about a domain's model of one kind. */
export function modelCommand(parent: Command, usage: string, description: string): Command {
  const kind = new Option('--kind <kind>', 'the kind of model').choices(Object.keys(KINDS)).default('labels');
  return domainCommand(parent, usage, description).addOption(kind);
}

/** Asks a server about the model that a command's options name. */
export class ModelClient extends ServerClient {
  /** As the API's inputs name the model. */
  readonly target: { domain: string; kind: string };

  constructor(options: ModelOptions) {
    super(options);
    this.target = { domain: options.domain, kind: KINDS[options.kind] };
  }

  /** `declared` are the declarations of the selection's variables. */
  async model<Fields>(selection: string, declared = '', variables: object = {}): Promise<Fields> {
    const query = `query ($domain: String!, $kind: ModelKind!, ${declared}) { model(domain: $domain, kind: $kind) { ${selection} } }`;
    const { model } = await this.query<{ model: Fields | null }>(query, { ...this.target, ...variables });
    if (!model) throw new NotFoundError(`There is no domain "${this.target.domain}".`);
    return model;
  }

  list<Node>(connection: string, fields: string): Promise<Node[]> {
    return allNodes<Node>((after) => this.model(pageOf(connection, fields), '$after: String', { after }));
  }

  /** The version that a number or an alias names. */
  async version<Fields = { id: string; name: string }>(named: string, fields = 'id name'): Promise<Fields> {
    const [, number] = /^v?(\d{1,9})$/i.exec(named) ?? [];
    const { version } = await this.model<{ version: Fields | null }>(
      `version(number: $number, alias: $alias) { ${fields} }`,
      '$number: Int, $alias: String',
      number ? { number: Number(number) } : { alias: named },
    );
    if (!version)
      throw new NotFoundError(`The domain "${this.target.domain}" has no ${this.target.kind} version "${named}".`);
    return version;
  }

  /** Waits for a job under a progress bar, and gives the selected fields of it. Ctrl-C cancels the job. */
  async finish<Fields>(title: string, { id }: { id: string }, selection: string): Promise<Fields> {
    const ask = async <Asked>(fields: string): Promise<Asked> => {
      const { job } = await this.query<{ job: Asked | null }>(`query ($id: ID!) { job(id: $id) { ${fields} } }`, {
        id,
      });
      if (!job) throw new NotFoundError('The job is gone: its domain was deleted.');
      return job;
    };
    // The next poll tells how it ended.
    const cancel = (): void => void this.run('cancelJob', { jobId: id }).catch(() => {});
    process.once('SIGINT', cancel);
    await withProgress(title, async (onProgress) => {
      for (; ; await sleep(POLL_MS)) {
        const job = await ask<{ state: string; progress: number; error: string; errorCode: string }>(
          'state progress error errorCode',
        );
        if (job.state === 'SUCCEEDED') return;
        if (job.state === 'FAILED') throw new FormlexError(job.errorCode, job.error);
        if (job.state === 'CANCELLED') throw new FormlexError('CANCELLED', 'The job was cancelled.');
        onProgress(job.progress);
      }
    }).finally(() => process.off('SIGINT', cancel));
    return ask(selection);
  }
}
