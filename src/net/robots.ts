import { createRequire } from 'node:module';
import { LRUCache } from 'lru-cache';
import { FormlexError } from '../common/errors.js';
import { guardedFetch, parseHttpUrl } from './guarded-fetch.js';
import type { GuardedNetwork } from './guarded-network.js';
import { retryAfterSeconds } from './retry-after.js';

interface RobotRules {
  isAllowed(url: string, agent: string): boolean | undefined;
  getCrawlDelay(agent: string): number | undefined;
}

// The package's declarations describe an ES module, which it is not.
const parseRobots = createRequire(import.meta.url)('robots-parser') as (url: string, text: string) => RobotRules;

/** The name that a robots.txt addresses us by. */
const PRODUCT_TOKEN = 'formlex';
/** RFC 9309 asks for five redirects (§2.3.1.2) and 500 KiB (§2.5). */
const FETCH = { redirects: 5, maxBytes: 512 * 1024, timeoutMs: 15_000, headers: { 'user-agent': PRODUCT_TOKEN } };

/** A site whose robots.txt fails with a server error may not be crawled for now (RFC 9309 §2.3.1.4). */
export class RobotsUnavailableError extends FormlexError {
  constructor(
    url: string,
    status: number,
    readonly retryAfterSeconds: number | undefined,
  ) {
    super('ROBOTS_UNAVAILABLE', `${url} answered ${status}, so the site may not be crawled for now. Try again later.`);
  }
}

export interface RobotsVerdict {
  allowed: boolean;
  crawlDelaySeconds: number | undefined;
}

/** Each site's robots.txt, fetched once an hour however many pages ask at once. */
export class Robots {
  readonly #sites: LRUCache<string, { rules: RobotRules; bytes: number }>;

  constructor(network: GuardedNetwork) {
    this.#sites = new LRUCache({
      max: 10_000,
      maxSize: 16 * 2 ** 20,
      sizeCalculation: ({ bytes }) => bytes + 1,
      ttl: 3_600_000,
      ignoreFetchAbort: true,
      fetchMethod: async (url) => {
        const { status, headers, body } = await guardedFetch(network, url, FETCH);
        if (status >= 500 || status === 429) {
          throw new RobotsUnavailableError(url, status, retryAfterSeconds(headers['retry-after']));
        }
        const text = status < 300 ? new TextDecoder().decode(body) : '';
        return { rules: parseRobots(url, text), bytes: text.length };
      },
    });
  }

  /** Throws ADDRESS_BLOCKED; or UNREACHABLE, TIMEOUT or ROBOTS_UNAVAILABLE, which are worth another try. */
  async check(url: string): Promise<RobotsVerdict> {
    const { origin, pathname, search } = parseHttpUrl(url);
    const { rules } = await this.#sites.forceFetch(`${origin}/robots.txt`);
    return {
      allowed: rules.isAllowed(origin + pathname + search, PRODUCT_TOKEN) !== false,
      crawlDelaySeconds: rules.getCrawlDelay(PRODUCT_TOKEN),
    };
  }
}
