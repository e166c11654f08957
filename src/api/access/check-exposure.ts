import { lookup } from 'node:dns/promises';
import { FormlexError } from '../../common/errors.js';
import { isLoopbackHost } from '../../net/public-address.js';

/** Refuses an address that other machines can reach, unless there is a key to keep them out. */
export async function checkExposure(host: string, hasKeys: boolean): Promise<void> {
  if (hasKeys) return;
  const found = await lookup(host, { all: true }).catch(() => []);
  if (found.length > 0 && found.every(({ address }) => isLoopbackHost(address))) return;
  const advice = 'Set FORMLEX_ADMIN_KEY, or start on 127.0.0.1 and run `formlex keys create`';
  throw new FormlexError('NO_KEY', `HOST=${host} is not a loopback address, and there is no API key. ${advice}.`);
}
