import { Renderer } from '../render/renderer.js';
import { hostsOf } from './sources.js';

export interface BrowserChoice {
  /** The browser to run. Default: `PUPPETEER_EXECUTABLE_PATH`, or else the first one found. */
  executablePath?: string;
  /** Private and loopback hosts that pages may reach, as `host` or `host:port`, besides `FORMLEX_ALLOW_HOSTS`. */
  allowHosts?: string[];
  /** A proxy that all traffic goes through. Default: `FORMLEX_PROXY`. */
  upstreamProxy?: string;
  /** How many pages render at once. */
  concurrency?: number;
}

export function createRenderer({
  executablePath,
  allowHosts = [],
  upstreamProxy,
  concurrency,
}: BrowserChoice): Renderer {
  const { FORMLEX_ALLOW_HOSTS = '', FORMLEX_PROXY } = process.env;
  return new Renderer({
    executablePath,
    allowHosts: [...FORMLEX_ALLOW_HOSTS.split(/[\s,]+/).filter(Boolean), ...allowHosts],
    upstreamProxy: upstreamProxy ?? (FORMLEX_PROXY || undefined),
    concurrency,
  });
}

/** Lends a renderer that may reach the hosts which the caller named in `sources`. */
export async function withRenderer<T>(sources: string[], work: (renderer: Renderer) => Promise<T>): Promise<T> {
  const renderer = createRenderer({ allowHosts: hostsOf(sources) });
  try {
    return await work(renderer);
  } finally {
    await renderer.close();
  }
}
