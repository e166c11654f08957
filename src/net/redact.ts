/** A URL's user and password end at the last `@` before its path. */
const USER_INFO = /(:\/\/)[^\s/?#"\\]*@/g;
const SECRET_PARAMETER =
  /([?&;#](?:[\w.-]{0,40}[_.-])?(?:(?:api|access|auth|client|ssl)?(?:key|token|secret|password)|passwd|pwd|sig|signature|credential)=)[^\s&#"\\]+/gi;
/** Our own API keys and webhook secrets. */
const OWN_SECRET = /\b(flx|whsec)_[\w+/=-]{20,}/g;

/** A URL without its user and password: what may be stored, and shown as the page's address. */
export function withoutCredentials(url: string): string {
  if (!URL.canParse(url)) return url.replace(USER_INFO, '$1');
  const parsed = new URL(url);
  if (!parsed.username && !parsed.password) return url;
  parsed.username = parsed.password = '';
  return parsed.href;
}

/** A message or a log line without keys, and without the credentials and secret parameters of any URL in it. */
export function redact(text: string): string {
  return text.replace(USER_INFO, '$1').replace(SECRET_PARAMETER, '$1***').replace(OWN_SECRET, '$1_***');
}
