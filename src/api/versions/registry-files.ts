import { pipeline } from 'node:stream/promises';
import { Router, type Request, type Response } from 'express';
import { InputError } from '../../common/errors.js';
import { exportCandidates, exportGold } from '../../jobs/models/export-lines.js';
import type { Services } from '../../jobs/services.js';
import { modelFileOf } from '../../registry/model-files.js';
import { resolveVersion } from '../../registry/resolve-version.js';
import { getVersion, modelBytes, versionName } from '../../registry/version.js';
import { requireDomain } from '../../store/ensure-domain.js';
import type { Domain, ModelVersion } from '../../store/generated/client.js';
import { fromGlobalId } from '../core/node.js';

const EXTENSIONS = { LABELS: 'labels', FIELD_TYPES: 'types', TREE: 'tree' };

/** Model files, and a domain's gold and candidates. */
export function registryFiles(services: Services): Router {
  const { db } = services.store;

  async function domainOf({ query: { domain } }: Request): Promise<Domain> {
    if (typeof domain !== 'string') throw new InputError('Name one domain, as in ?domain=generic.');
    return requireDomain(db, domain);
  }

  async function labelVersionOf({ query: { version: id } }: Request, domain: Domain): Promise<ModelVersion> {
    if (id === undefined) return resolveVersion(db, { domain: domain.name, kind: 'LABELS' });
    const version = await getVersion(db, fromGlobalId('ModelVersion', String(id)));
    if (version.model.kind !== 'LABELS') throw new InputError(`${versionName(version)} is not a LABELS model.`);
    return version;
  }

  return Router()
    .get('/files/models/:id', async (request, response) => {
      const { id, number, model } = await getVersion(db, fromGlobalId('ModelVersion', request.params.id));
      const bytes = await modelBytes(db, id);
      response
        .attachment(`${model.domain.name}-v${number}.${EXTENSIONS[model.kind]}.model`)
        .type('application/gzip')
        .end(bytes);
    })
    .get('/files/gold.jsonl', async (request, response) => {
      await sendLines(response, 'gold.jsonl', exportGold(services, await domainOf(request)));
    })
    .get('/files/candidates.jsonl', async (request, response) => {
      const domain = await domainOf(request);
      const model = await modelFileOf(db, await labelVersionOf(request, domain));
      await sendLines(response, 'candidates.jsonl', exportCandidates(services, domain, model));
    });
}

function sendLines(response: Response, name: string, lines: AsyncIterable<string>): Promise<void> {
  return pipeline(lines, response.attachment(name).type('application/jsonl'));
}
