export type PageInput = { url: string } | { html: string } | { file: string };

export interface Cookie {
  name: string;
  value: string;
  /** Default: the page's host. */
  domain?: string;
  path?: string;
}

export interface RenderOptions {
  /** Try radios, checkboxes, selects, tabs and disclosures to reveal more fields. On, but for a page that the caller holds. */
  explore?: boolean;
  /** While exploring, let the page make GET requests to its own site. */
  allowReads?: boolean;
  /** In milliseconds, from the page's turn to its snapshot. */
  timeout?: number;
  userAgent?: string;
  /** Such as `de-DE`. */
  locale?: string;
  viewport?: { width: number; height: number };
  /** Sent to the origin of the page's URL, and to no other. */
  headers?: Record<string, string>;
  cookies?: Cookie[];
  signal?: AbortSignal;
}

export const DEFAULT_TIMEOUT = 30_000;
export const DEFAULT_VIEWPORT = { width: 1280, height: 900 };
