import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { FormlexError, messageOf } from '../../common/errors.js';
import { authorityOf, type Endpoint } from '../../net/endpoint.js';

/** Gives the server's URL. */
export async function listen(server: Server, { host, port }: Endpoint): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    const reason = (cause as NodeJS.ErrnoException).code === 'EADDRINUSE' ? 'the port is in use' : messageOf(cause);
    const message = `Can't listen on ${authorityOf({ host, port })}: ${reason}. Set HOST or PORT.`;
    throw new FormlexError('CANNOT_LISTEN', message, { cause });
  }
  return `http://${authorityOf({ host, port: (server.address() as AddressInfo).port })}`;
}
