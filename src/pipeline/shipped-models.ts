import { readdirSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { readBytes } from '../common/files.js';
import { packagePath } from '../common/package-path.js';
import type { Model } from './model-file.js';

/** The domain whose models serve every domain that has none of its own. */
export const GENERIC_DOMAIN = 'generic';

export interface ShippedModelFile {
  domain: string;
  kind: 'LABELS' | 'FIELD_TYPES';
  path: string;
}

/** The package's models/DOMAIN.labels.model and models/DOMAIN.types.model. */
export function shippedModelFiles(): ShippedModelFile[] {
  return readdirSync(packagePath('models')).flatMap((file) => {
    const [, domain, kind] = /^(.+)\.(labels|types)\.model$/.exec(file) ?? [];
    if (!domain) return [];
    return { domain, kind: kind === 'labels' ? 'LABELS' : 'FIELD_TYPES', path: packagePath(`models/${file}`) };
  });
}

export function shippedModelPath(kind: ShippedModelFile['kind'], domain: string): string {
  const files = shippedModelFiles().filter((file) => file.kind === kind);
  return (files.find((file) => file.domain === domain) ?? files.find((file) => file.domain === GENERIC_DOMAIN)!).path;
}

/** Tests check the package's own files. Checking them at each start would take longer than reading them. */
export async function readShippedModel<Kind extends ShippedModelFile['kind']>(
  kind: Kind,
  domain: string,
): Promise<Model<Kind>> {
  const bytes = await readBytes(shippedModelPath(kind, domain));
  const {
    formlex: _formlex,
    format: _format,
    ...model
  } = JSON.parse(gunzipSync(bytes).toString()) as Record<string, unknown>;
  return model as Model<Kind>;
}
