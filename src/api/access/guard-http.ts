import cors from 'cors';
import { Router, type RequestHandler, type Response } from 'express';
import { requireRole, type Keyring, type Viewer } from '../../catalog/keys/keyring.js';
import { FormlexError } from '../../common/errors.js';
import type { Services } from '../../jobs/services.js';
import { Role } from '../../store/generated/enums.js';
import { checkOrigin } from './check-origin.js';

/** These are never views of the dashboard, whatever a browser accepts. */
const API_PATH = /^\/(graphql|metrics|backup|files)(\/|$)/i;

const SAFETY_HEADERS = { 'x-content-type-options': 'nosniff', 'x-frame-options': 'DENY' };

/** Who holds the key in an `Authorization` value. Undefined if a key is needed and this is none. */
export function authenticate(keyring: Keyring, authorization: unknown): Viewer | undefined {
  const key = typeof authorization === 'string' ? /^Bearer +(.+)$/i.exec(authorization)?.[1] : undefined;
  return keyring.viewerOf(key?.trim());
}

/** For any route that comes after `guardHttp`. */
export function viewerOf(response: Response): Viewer {
  return response.locals.viewer as Viewer;
}

function requireKey(keyring: Keyring, publicFiles: RequestHandler): RequestHandler {
  return (request, response, next) => {
    const { headers, method, path } = request;
    const viewer = authenticate(keyring, headers.authorization);
    if (viewer) {
      // GraphQL is held to roles field by field.
      if (!['GET', 'HEAD'].includes(method) && !/^\/graphql\/?$/i.test(path)) requireRole(viewer, Role.EDITOR);
      response.locals.viewer = viewer;
      return next();
    }
    const refuse = (): void => {
      const problem = headers.authorization ? 'The API key is unknown or revoked.' : 'This server needs an API key.';
      response.set('www-authenticate', 'Bearer');
      next(new FormlexError('UNAUTHENTICATED', `${problem} It goes in the header "Authorization: Bearer KEY".`));
    };
    return API_PATH.test(path) ? refuse() : publicFiles(request, response, refuse);
  };
}

/** Lets only the holders of a key on to later routes, before any body is read. Others get `publicFiles` or nothing. */
export function guardHttp(
  services: Services,
  publicFiles: RequestHandler = (_request, _response, next) => next(),
): Router {
  return Router().use(
    (request, response, next) => {
      response.set(SAFETY_HEADERS);
      checkOrigin(request.headers, services);
      next();
    },
    cors({ origin: services.settings.allowOrigins, exposedHeaders: ['content-disposition'], maxAge: 600 }),
    requireKey(services.keyring, publicFiles),
  );
}
