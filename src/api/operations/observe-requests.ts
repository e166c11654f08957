import type { RequestHandler } from 'express';
import type { Viewer } from '../../catalog/keys/keyring.js';
import type { Services } from '../../jobs/services.js';

/** Times and logs each request. Only the route's pattern is kept: paths, queries and bodies may hold secrets. */
export function observeRequests({ telemetry, logger }: Services): RequestHandler {
  return (request, response, next) => {
    const stop = telemetry.httpRequests.startTimer();
    response.once('close', () => {
      const route = String((request.route as { path: unknown } | undefined)?.path ?? 'other');
      const status = response.statusCode;
      const ms = Math.round(1000 * stop({ route, status }));
      const key = (response.locals.viewer as Viewer | undefined)?.name;
      const entry = { method: request.method, route, status, ms, key, from: request.ip };
      if (status === 401 || status === 403) logger.warn(entry, 'A request was refused');
      else logger.debug(entry, 'A request was answered');
    });
    next();
  };
}
