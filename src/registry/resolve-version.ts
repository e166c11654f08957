import { InputError, NotFoundError } from '../common/errors.js';
import type { ModelKind } from '../pipeline/model-file.js';
import { GENERIC_DOMAIN } from '../pipeline/shipped-models.js';
import type { ModelVersion } from '../store/generated/client.js';
import { storableText } from '../store/storable.js';
import type { Transaction } from '../store/store.js';

export const PRODUCTION = 'production';

/** With neither an alias nor a number, it means `production`. */
export interface VersionChoice {
  domain: string;
  kind: ModelKind;
  alias?: string | null;
  number?: number | null;
}

/** The domain's production version, or else `generic`'s. Nothing is cached, so a move reaches every process at once. */
export async function findLiveVersion(db: Transaction, domain: string, kind: ModelKind): Promise<ModelVersion | null> {
  const [version] = await db.$queryRaw<ModelVersion[]>`
    SELECT version.* FROM "Domain" domain
    JOIN "Model" model ON model."domainId" = domain.id AND model.kind = ${kind}::"ModelKind"
    JOIN "ModelAlias" alias ON alias."modelId" = model.id AND alias.name = ${PRODUCTION}
    JOIN "ModelVersion" version ON version.id = alias."versionId"
    WHERE domain.name IN (${storableText(domain)}, ${GENERIC_DOMAIN})
    ORDER BY domain.name = ${GENERIC_DOMAIN} LIMIT 1`;
  return version ?? null;
}

/** Only `production` falls back to `generic`: any other alias, and a number, name one of the domain's own versions. */
export async function findChosenVersion(db: Transaction, choice: VersionChoice): Promise<ModelVersion | null> {
  const { domain, kind, alias, number } = choice;
  if (alias != null && number != null) throw new InputError('Name a version by its alias or by its number, not both.');
  if (number == null && (alias ?? PRODUCTION) === PRODUCTION) return findLiveVersion(db, domain, kind);
  const which = number == null ? { aliases: { some: { name: storableText(alias!) } } } : { number };
  return db.modelVersion.findFirst({ where: { model: { kind, domain: { name: storableText(domain) } }, ...which } });
}

export async function resolveVersion(db: Transaction, choice: VersionChoice): Promise<ModelVersion> {
  const version = await findChosenVersion(db, choice);
  if (version) return version;
  const { domain, kind, alias, number } = choice;
  const wanted = number == null ? `with the alias "${alias ?? PRODUCTION}"` : `numbered ${number}`;
  throw new NotFoundError(`The domain "${domain}" has no ${kind} version ${wanted}.`);
}
