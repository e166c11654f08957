import { validateHeaderName, validateHeaderValue } from 'node:http';
import { InputError } from '../common/errors.js';
import type { RenderOptions } from './options.js';
import type { Tab } from './tab.js';

const LARGEST_VIEWPORT = 10_000;

/** A page with settings or credentials of its own gets a new tab, which is closed after it. */
export function isPersonal(url: URL, { userAgent, locale, viewport, headers, cookies }: RenderOptions): boolean {
  const hasHeaders = Object.keys(headers ?? {}).length > 0;
  return Boolean(url.username || url.password || userAgent || locale || viewport || hasHeaders || cookies?.length);
}

export function checkSettings({ headers = {}, viewport }: RenderOptions): void {
  Object.entries(headers).forEach(checkHeader);
  if (viewport && ![viewport.width, viewport.height].every((side) => side >= 1 && side <= LARGEST_VIEWPORT)) {
    throw new InputError(`Each side of the viewport must be from 1 to ${LARGEST_VIEWPORT} pixels.`);
  }
}

export async function applySettings(tab: Tab, url: URL, options: RenderOptions): Promise<void> {
  const { session } = tab;
  const { userAgent, locale, viewport, cookies } = options;
  const identify = async (): Promise<void> => {
    const agent = userAgent ?? (await session.send('Browser.getVersion')).userAgent;
    await session.send('Emulation.setUserAgentOverride', { userAgent: agent, acceptLanguage: locale });
  };
  const refused = (what: string) => (cause: unknown) => {
    throw /Target closed|Session closed/.test(String(cause)) ? cause : new InputError(`The browser refused ${what}.`);
  };
  await Promise.all([
    viewport && tab.resize(viewport).catch(refused('the viewport')),
    (userAgent ?? locale) && identify().catch(refused('the user agent or the locale')),
    locale && session.send('Emulation.setLocaleOverride', { locale }).catch(refused('the locale')),
    cookies?.length &&
      session
        .send('Network.setCookies', { cookies: cookies.map((cookie) => ({ path: '/', ...cookie, url: url.origin })) })
        .catch(refused('a cookie')),
  ]);
}

/** The browser would leave a request with such a header waiting for ever. */
function checkHeader([name, value]: [string, string]): void {
  try {
    validateHeaderName(name);
    validateHeaderValue(name, value);
  } catch {
    throw new InputError(`The header ${JSON.stringify(name)} has a character that HTTP does not allow.`);
  }
  if (
    /^(cookie|host|content-length|connection|transfer-encoding|upgrade|te|trailer|keep-alive|proxy-.*)$/i.test(name)
  ) {
    const advice = /cookie/i.test(name) ? 'Pass cookies as `cookies`.' : 'Leave it out.';
    throw new InputError(`The browser sets the header ${name} itself. ${advice}`);
  }
}
