import { CloseCode, type ServerOptions } from 'graphql-ws';
import type { Extra } from 'graphql-ws/use/ws';
import type { VerifyClientCallbackAsync } from 'ws';
import type { Viewer } from '../../catalog/keys/keyring.js';
import { messageOf } from '../../common/errors.js';
import type { Services } from '../../jobs/services.js';
import { checkOrigin } from './check-origin.js';
import { authenticate } from './guard-http.js';

type Options = ServerOptions<Record<string, unknown> | undefined, Extra & Partial<{ viewer: Viewer }>>;

/** Browsers let any page open a WebSocket to anywhere, so the handshake is held to the same origins as HTTP. */
export function verifyOrigin(services: Services): VerifyClientCallbackAsync {
  return ({ req }, done) => {
    try {
      checkOrigin(req.headers, services);
    } catch (error) {
      return done(false, 403, messageOf(error), { 'Content-Type': 'text/plain' });
    }
    done(true);
  };
}

/** Takes the key from the connection's parameters, or else its header, and closes the connection when the key is revoked. */
export function admitConnection({ keyring }: Services): Options['onConnect'] {
  return ({ connectionParams: given, extra }) => {
    const authorization = given?.authorization ?? given?.Authorization ?? extra.request.headers.authorization;
    extra.viewer = authenticate(keyring, authorization);
    if (!extra.viewer) return false;
    const stop = keyring.onChange(() => {
      if (authenticate(keyring, authorization)) return;
      // A closing socket still delivers the client's messages, for as long as the client puts off its goodbye.
      extra.socket.removeAllListeners('message').close(CloseCode.Forbidden, 'Forbidden');
    });
    extra.socket.once('close', stop);
    return true;
  };
}
