import { createHash } from 'node:crypto';
import { EventEmitter } from 'node:events';
import pLimit from 'p-limit';
import { FormlexError } from '../../common/errors.js';
import { Role } from '../../store/generated/enums.js';
import type { Logger } from '../../store/logger.js';
import type { Store } from '../../store/store.js';

/** Who is asking. */
export interface Viewer {
  /** The key's name, which corrections and alias moves record as their author. */
  name: string;
  role: Role;
  /** False on a server that has no keys, where everyone is an admin. */
  authenticated: boolean;
}

const ANONYMOUS: Viewer = { name: 'local', role: Role.ADMIN, authenticated: false };
const ROLES_BY_RANK: Role[] = [Role.READER, Role.EDITOR, Role.ADMIN];

/** Changes arrive as events. This bounds the wait where they can't, as behind a pooler that drops LISTEN. */
const REFRESH_MS = 15_000;

/** A key is 256 random bits, which no search can find, so it needs no slow hash. */
export function hashOfKey(key: string): string {
  return createHash('sha256').update(key).digest('hex');
}

export function requireRole(viewer: Viewer, needed: Role): void {
  if (ROLES_BY_RANK.indexOf(viewer.role) >= ROLES_BY_RANK.indexOf(needed)) return;
  const [wanted, held] = [needed.toLowerCase(), viewer.role.toLowerCase()];
  throw new FormlexError(
    'FORBIDDEN',
    `This needs the ${wanted} role, and the key "${viewer.name}" has the ${held} role.`,
  );
}

/** The keys that are valid now, held in memory so that checking one costs no query. */
export class Keyring {
  readonly #changes = new EventEmitter().setMaxListeners(0);
  /** One after another, so that an older reading never replaces a newer one. */
  readonly #inTurn = pLimit(1);
  readonly #stops: (() => void)[] = [];
  #viewers = new Map<string, Viewer>();
  #required = true;

  private constructor(
    private readonly store: Store,
    private readonly adminKey: string | undefined,
  ) {}

  static async open(store: Store, adminKey: string | undefined, logger: Logger): Promise<Keyring> {
    const keyring = new Keyring(store, adminKey?.trim());
    const refresh = (): void => {
      if (keyring.#inTurn.pendingCount > 0) return;
      keyring.refresh().catch((err: unknown) => logger.warn({ err }, 'The API keys could not be read again'));
    };
    const timer = setInterval(refresh, REFRESH_MS).unref();
    keyring.#stops.push(store.events.on('keys.changed', refresh), store.events.onReconnect(refresh));
    keyring.#stops.push(() => clearInterval(timer));
    await keyring.refresh();
    return keyring;
  }

  /** Whether requests need a key: there is one, or there has been. */
  get required(): boolean {
    return this.#required;
  }

  /** Whether any key is valid now. */
  get hasKeys(): boolean {
    return this.#viewers.size > 0;
  }

  get hasAdmin(): boolean {
    return [...this.#viewers.values()].some(({ role }) => role === Role.ADMIN);
  }

  /** Undefined for a missing, unknown or revoked key, once there has been any key. */
  viewerOf(key: string | undefined): Viewer | undefined {
    if (!this.#required) return ANONYMOUS;
    return key === undefined ? undefined : this.#viewers.get(hashOfKey(key));
  }

  /** Gives the function that stops listening. */
  onChange(listener: () => void): () => void {
    this.#changes.on('change', listener);
    return () => void this.#changes.off('change', listener);
  }

  refresh(): Promise<void> {
    return this.#inTurn(async () => {
      const stored = await this.store.db.apiKey.findMany();
      const admin = this.adminKey ? [{ hash: hashOfKey(this.adminKey), name: 'admin', role: Role.ADMIN }] : [];
      const valid = [...stored.filter((key) => !key.revokedAt), ...admin];
      this.#viewers = new Map(valid.map(({ hash, name, role }) => [hash, { name, role, authenticated: true }]));
      this.#required = stored.length + admin.length > 0;
      this.#changes.emit('change');
    });
  }

  close(): void {
    for (const stop of this.#stops) stop();
  }
}
