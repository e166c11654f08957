import { readdirSync } from 'node:fs';
import { packagePath } from '../common/package-path.js';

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
