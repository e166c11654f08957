import { randomBytes } from 'node:crypto';
import { InputError, NotFoundError } from '../../common/errors.js';
import type { ApiKey } from '../../store/generated/client.js';
import { Role } from '../../store/generated/enums.js';
import type { Store } from '../../store/store.js';
import { hashOfKey, type Keyring } from './keyring.js';

/** Lets secret scanners, and our own logs, know a key when they see one. */
const KEY_PREFIX = 'flx_';
const SHOWN_CHARACTERS = 10;
const NAME = /^[^\p{Cc}\p{Cs}]{1,100}$/u;

/** The secret is given this once. */
export async function createKey(
  store: Store,
  keyring: Keyring,
  input: { name: string; role: Role },
): Promise<{ apiKey: ApiKey; secret: string }> {
  const name = input.name.trim();
  if (!NAME.test(name)) throw new InputError("A key's name must be one line of 1 to 100 characters.");
  if (input.role !== Role.ADMIN && !keyring.hasAdmin) {
    throw new InputError(
      'Make an admin key first: once there is a key every request needs one, and only an admin can make more.',
    );
  }
  const secret = KEY_PREFIX + randomBytes(32).toString('base64url');
  const data = { name, role: input.role, hash: hashOfKey(secret), prefix: secret.slice(0, SHOWN_CHARACTERS) };
  const apiKey = await store.write(async (tx) => {
    const created = await tx.apiKey.create({ data });
    await store.events.publish(tx, { name: 'keys.changed', keyId: created.id });
    return created;
  });
  await keyring.refresh();
  return { apiKey, secret };
}

/** It takes effect here before this returns, and on other servers as soon as they hear of it. */
export async function revokeKey(store: Store, keyring: Keyring, id: string): Promise<ApiKey> {
  const apiKey = await store.write(async (tx) => {
    await tx.apiKey.updateMany({ where: { id, revokedAt: null }, data: { revokedAt: new Date() } });
    await store.events.publish(tx, { name: 'keys.changed', keyId: id });
    return tx.apiKey.findUnique({ where: { id } });
  });
  if (!apiKey) throw new NotFoundError('There is no API key with that id.');
  await keyring.refresh();
  return apiKey;
}
