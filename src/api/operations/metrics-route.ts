import type { RequestHandler } from 'express';
import type { Services } from '../../jobs/services.js';

export function metricsRoute({ telemetry }: Services): RequestHandler {
  return async (_request, response) =>
    void response.type(telemetry.registry.contentType).send(await telemetry.scrape());
}
