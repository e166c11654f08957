import { pageIdentity } from '../../catalog/pages/page-identity.js';
import type { PageName } from '../../catalog/pages/save-pages.js';
import { InputError } from '../../common/errors.js';
import { checkLimit } from '../../common/limits.js';
import { parseHttpUrl } from '../../net/guarded-fetch.js';
import { withoutCredentials } from '../../net/redact.js';
import { GENERIC_DOMAIN } from '../../pipeline/shipped-models.js';
import type { Cookie, RenderOptions } from '../../render/options.js';
import { htmlOfFile } from '../../render/page-source.js';
import { checkDomainName } from '../../store/ensure-domain.js';

/** GraphQL gives null for what a client leaves out explicitly. */
type Given<Fields> = { [Name in keyof Fields]?: Fields[Name] | null };

/** Where a page goes, and which versions read it. With no alias or number, `production` does. */
export type Destination = Given<{
  domain: string;
  key: string;
  alias: string;
  version: number;
  typesAlias: string;
  typesVersion: number;
}>;

export type PageOrder = Destination &
  Given<Omit<RenderOptions, 'signal' | 'headers' | 'cookies'>> &
  Given<{
    url: string;
    html: string;
    file: { name: string; base64: string };
    pictures: boolean;
    headers: { name: string; value: string }[];
    cookies: (Given<Cookie> & Pick<Cookie, 'name' | 'value'>)[];
  }>;

/** A checked order. */
export interface PageRequest {
  name: PageName;
  versions: Omit<Destination, 'domain' | 'key'>;
  content: { url: string } | { html: string } | { mhtml: Uint8Array };
  options: Omit<RenderOptions, 'signal'>;
  pictures: boolean;
}

export function pageRequestOf(order: PageOrder): PageRequest {
  const content = contentOf(order);
  const url = 'url' in content ? withoutCredentials(content.url) : null;
  const markup = 'html' in content ? content.html : 'mhtml' in content ? content.mhtml : '';
  const { alias, version, typesAlias, typesVersion } = order;
  return {
    name: { ...pageNameOf(order, url, markup), fileName: order.file?.name ?? null },
    versions: { alias, version, typesAlias, typesVersion },
    content,
    options: renderOptionsOf(order),
    pictures: order.pictures ?? false,
  };
}

export function pageNameOf(destination: Destination, url: string | null, content: string | Uint8Array): PageName {
  const [domain, key] = [destination.domain ?? GENERIC_DOMAIN, destination.key ?? null];
  checkDomainName(domain);
  if (key === '') throw new InputError('`key` may not be empty. Leave it out to tell pages apart by URL or content.');
  checkLimit('keyLength', key?.length ?? 0);
  return { domain, key, url, fileName: null, identity: pageIdentity({ key, url }, content) };
}

function contentOf({ url, html, file }: PageOrder): PageRequest['content'] {
  if ([url, html, file].filter((given) => given != null).length !== 1) {
    throw new InputError('Give exactly one of `url`, `html` and `file`.');
  }
  if (url != null) {
    checkLimit('urlLength', url.length);
    return { url: parseHttpUrl(url).href };
  }
  if (html != null) {
    checkLimit('pageBytes', Buffer.byteLength(html));
    return { html };
  }
  if (/[^\w+/=\s-]/.test(file!.base64)) throw new InputError("`file.base64` must be the file's bytes in Base64.");
  const bytes = Buffer.from(file!.base64, 'base64');
  checkLimit('pageBytes', bytes.length);
  return /\.mht(ml)?$/i.test(file!.name) ? { mhtml: bytes } : { html: htmlOfFile(bytes, file!.name) };
}

function renderOptionsOf(order: PageOrder): PageRequest['options'] {
  const { explore, allowReads, timeout, userAgent, locale, viewport, headers, cookies } = order;
  if (timeout != null && timeout <= 0) throw new InputError('`timeout` must be a positive number of milliseconds.');
  checkLimit('pageMilliseconds', timeout ?? 0);
  if (locale != null) checkLocale(locale);
  return withoutNulls({
    explore,
    allowReads,
    timeout,
    userAgent,
    locale,
    viewport: viewport && { ...viewport },
    headers: headers?.length ? Object.fromEntries(headers.map(({ name, value }) => [name, value])) : null,
    cookies: cookies?.length ? cookies.map((cookie) => withoutNulls<Cookie>(cookie)) : null,
  });
}

function checkLocale(locale: string): void {
  try {
    Intl.getCanonicalLocales(locale);
  } catch (cause) {
    throw new InputError('`locale` must be a language tag, such as de-DE.', { cause });
  }
}

function withoutNulls<Fields>(given: Given<Fields>): Fields {
  return Object.fromEntries(Object.entries(given).filter(([, value]) => value != null)) as Fields;
}
