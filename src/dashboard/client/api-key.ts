const ITEM = 'formlex-key';

/** What to send as `Authorization`, if the person has signed in. */
export function authorization(): { authorization?: string } {
  const key = sessionStorage.getItem(ITEM) ?? localStorage.getItem(ITEM);
  return key === null ? {} : { authorization: `Bearer ${key}` };
}

/** The key lasts as long as the tab, unless it is to be remembered. */
export function keepKey(key: string, remember: boolean): void {
  forgetKey();
  (remember ? localStorage : sessionStorage).setItem(ITEM, key);
}

export function forgetKey(): void {
  sessionStorage.removeItem(ITEM);
  localStorage.removeItem(ITEM);
}
