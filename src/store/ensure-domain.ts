import { InputError, NotFoundError } from '../common/errors.js';
import { checkLimit } from '../common/limits.js';
import type { Domain } from './generated/client.js';
import { storableText } from './storable.js';
import type { Transaction } from './store.js';

export function checkDomainName(name: string): void {
  checkLimit('nameLength', name.length);
  if (name === '' || name !== name.trim() || /[\p{Cc}\p{Cs}]/u.test(name)) {
    const rule = 'It may not be empty, start or end with a space, or hold control characters.';
    throw new InputError(`${JSON.stringify(name)} can't be a domain's name. ${rule}`);
  }
}

/** A domain is made on first use. */
export async function ensureDomain(tx: Transaction, name: string): Promise<Domain> {
  checkDomainName(name);
  const known = await tx.domain.findUnique({ where: { name } });
  if (known) return known;
  await tx.domain.createMany({ data: [{ name }], skipDuplicates: true });
  return tx.domain.findUniqueOrThrow({ where: { name } });
}

export async function requireDomain(db: Transaction, name: string): Promise<Domain> {
  const domain = await db.domain.findUnique({ where: { name: storableText(name) } });
  if (!domain) throw new NotFoundError(`There is no domain ${JSON.stringify(name.slice(0, 200))}.`);
  return domain;
}
