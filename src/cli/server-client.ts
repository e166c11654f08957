import { Option, type Command } from 'commander';
import { FormlexError, InputError, messageOf } from '../common/errors.js';
import { authorityOf } from '../net/endpoint.js';
import { readSettings } from '../store/settings.js';

export interface ServerOptions {
  server: string;
  key?: string;
}

interface Reply<Data> {
  data?: Data;
  errors?: { message: string; extensions?: { code?: string } }[];
}

/** Adds the options that say which server a command talks to. */
export function withServerOptions(command: Command): Command {
  return command
    .addOption(new Option('--server <url>', "the server's address (default: from HOST and PORT)").env('FORMLEX_URL'))
    .addOption(new Option('--key <key>', 'an API key (default: FORMLEX_ADMIN_KEY)').env('FORMLEX_KEY'))
    .hook('preAction', defaultToOwnServer);
}

/** With no server named, it is the one that `formlex serve` starts here. The key in .env goes to no other. */
async function defaultToOwnServer(command: Command): Promise<void> {
  const { server, key } = command.opts<Partial<ServerOptions>>();
  if (server) return;
  const { host, port, adminKey } = await readSettings();
  const isEveryAddress = host === '0.0.0.0' || host === '::';
  command.setOptionValue('server', `http://${authorityOf({ host: isEveryAddress ? '127.0.0.1' : host, port })}`);
  command.setOptionValue('key', key || adminKey);
}

/** Talks to a running server. Whatever the server refuses is thrown as a `FormlexError` with the server's code. */
export class ServerClient {
  readonly #base: URL;
  readonly #key: string | undefined;

  constructor({ server, key = process.env.FORMLEX_ADMIN_KEY }: ServerOptions) {
    const base = URL.parse(server.replace(/(\/graphql)?\/*$/, '/'));
    if (!base || !/^https?:$/.test(base.protocol) || base.username || base.password) {
      throw new InputError("The server's address must look like http://127.0.0.1:4000. Give a key with --key.");
    }
    this.#base = base;
    this.#key = key;
  }

  async query<Data>(query: string, variables: Record<string, unknown> = {}): Promise<Data> {
    const body = JSON.stringify({ query, variables });
    const response = await this.#fetch('/graphql', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
    });
    const reply = await replyOf<Data>(response);
    if (reply.errors || !reply.data) throw this.#refusal(response, reply);
    return reply.data;
  }

  /** Runs the mutation of that name, and gives its payload. Most input types are named after their mutation. */
  async run<Payload>(mutation: string, input: object, selection = '', type = inputTypeOf(mutation)): Promise<Payload> {
    const { payload } = await this.query<{ payload: Payload & { userErrors: { code: string; message: string }[] } }>(
      `mutation ($input: ${type}!) { payload: ${mutation}(input: $input) { ${selection} userErrors { code message } } }`,
      { input },
    );
    const [error] = payload.userErrors;
    if (error) throw new FormlexError(error.code, payload.userErrors.map(({ message }) => message).join('\n'));
    return payload;
  }

  /** A successful response from one of the server's paths, such as `/files/…`. */
  async #fetch(path: string, init: RequestInit & { headers?: Record<string, string> } = {}): Promise<Response> {
    const headers = { ...init.headers, ...(this.#key && { authorization: `Bearer ${this.#key}` }) };
    const response = await fetch(new URL(`.${path}`, this.#base), { ...init, headers }).catch((error: Error) => {
      const advice = 'Start one with `formlex serve`, or name it with --server.';
      const reason = messageOf(error.cause ?? error);
      throw new FormlexError('NO_SERVER', `No server answers at ${this.#base.origin} (${reason}). ${advice}`);
    });
    if (!response.ok) throw this.#refusal(response, await replyOf(response));
    return response;
  }

  /** The body of a successful response, as it arrives. One that the server breaks off throws. */
  async *download(path: string): AsyncGenerator<Uint8Array> {
    const response = await this.#fetch(path);
    try {
      yield* response.body!;
    } catch (cause) {
      throw new FormlexError('NO_SERVER', `The server broke off its reply (${messageOf(cause)}). See its log.`, {
        cause,
      });
    }
  }

  #refusal({ status }: Response, { errors: [error] = [] }: Reply<unknown>): FormlexError {
    const { origin } = this.#base;
    const message =
      status === 401
        ? `${origin} ${this.#key ? 'refuses that API key' : 'needs an API key'}. Give one with --key or FORMLEX_KEY.`
        : (error?.message ?? `${origin} gave no formlex reply (HTTP ${status}). Check --server.`);
    return new FormlexError(error?.extensions?.code ?? 'SERVER_ERROR', message);
  }
}

function inputTypeOf(mutation: string): string {
  return `${mutation[0]!.toUpperCase()}${mutation.slice(1)}Input`;
}

async function replyOf<Data>(response: Response): Promise<Reply<Data>> {
  return ((await response.json().catch(() => null)) ?? {}) as Reply<Data>;
}
