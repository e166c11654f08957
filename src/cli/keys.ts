import { Option, type Command } from 'commander';
import { InputError, NotFoundError } from '../common/errors.js';
import { allNodes, pageOf } from './connection.js';
import { ServerClient, withServerOptions, type ServerOptions } from './server-client.js';
import { formatTable } from './format-table.js';
import { printable } from './terminal.js';

interface Key {
  id: string;
  name: string;
  role: string;
  prefix: string;
  createdAt: string;
  revokedAt: string | null;
}

function keysOf(client: ServerClient): Promise<Key[]> {
  const query = `query ($after: String) { ${pageOf('apiKeys', 'id name role prefix createdAt revokedAt')} }`;
  return allNodes<Key>((after) => client.query(query, { after }));
}

async function create(name: string, options: ServerOptions & { role: string }): Promise<void> {
  const input = { name, role: options.role.toUpperCase() };
  const { secret } = await new ServerClient(options).run<{ secret: string }>('createApiKey', input, 'secret');
  console.error(`Made a key with the ${options.role} role. Keep it now: it is not shown again.`);
  console.log(secret);
}

async function list(options: ServerOptions): Promise<void> {
  const rows = (await keysOf(new ServerClient(options))).map((key) => {
    return [key.prefix, key.name, key.role.toLowerCase(), key.createdAt, key.revokedAt];
  });
  console.log(formatTable(['key', 'name', 'role', 'created', 'revoked'], rows));
}

async function revoke(which: string, options: ServerOptions): Promise<void> {
  const client = new ServerClient(options);
  const valid = (await keysOf(client)).filter((key) => !key.revokedAt);
  const [key, another] = valid.filter(({ id, name, prefix }) => [id, name].includes(which) || which.startsWith(prefix));
  if (!key) throw new NotFoundError('No valid key has that name, prefix or id. See `formlex keys list`.');
  if (another)
    throw new InputError(`Several keys are named "${key.name}". Give its prefix from \`formlex keys list\`.`);
  await client.run('revokeApiKey', { apiKeyId: key.id });
  console.error(`Revoked ${key.prefix} (${printable(key.name)}).`);
}

export function define(command: Command): void {
  command.description("Manages a running server's API keys. From the first key on, every request needs one.");
  withServerOptions(command.command('create'))
    .description('make a key, and print it')
    .argument('<name>', 'whose it is; recorded as the author of corrections and promotions')
    .addOption(new Option('--role <role>', 'what it may do').choices(['reader', 'editor', 'admin']).default('reader'))
    .action(create);
  withServerOptions(command.command('list')).description('list the keys, revoked ones too').action(list);
  withServerOptions(command.command('revoke'))
    .description('end a key on every server')
    .argument('<key>', 'its name, prefix or id')
    .action(revoke);
}
