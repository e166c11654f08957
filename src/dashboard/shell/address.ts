import { useEffect } from 'react';
import { useSearchParams } from 'wouter';

type Settings = Record<string, string | number | null | undefined>;

export const DEFAULT_DOMAIN = 'generic';

/** A path with those settings that have a value. */
export function addressOf(path: string, settings: Settings): string {
  const search = withSettings(new URLSearchParams(), settings).toString();
  return search ? `${path}?${search}` : path;
}

function withSettings(search: URLSearchParams, settings: Settings): URLSearchParams {
  for (const [name, value] of Object.entries(settings)) {
    if (value == null || value === '') search.delete(name);
    else search.set(name, String(value));
  }
  return search;
}

/** A view's state, kept in the address so that it can be shared and reloaded. Changing it adds no history. */
export function useSettings(): [URLSearchParams, (settings: Settings) => void] {
  const [search, setSearch] = useSearchParams();
  return [
    search,
    (settings) => setSearch(withSettings(new URLSearchParams(location.search), settings), { replace: true }),
  ];
}

export function useDomain(): string {
  return useSettings()[0].get('domain') || DEFAULT_DOMAIN;
}

/** Makes addresses that stay in the present domain. */
export function useAddress(): (path: string, settings?: Settings) => string {
  const domain = useDomain();
  return (path, settings) => addressOf(path, { domain, ...settings });
}

/** For a view of one thing: puts the dashboard in that thing's domain. */
export function useOwnDomain(name: string): void {
  const domain = useDomain();
  const [, change] = useSettings();
  useEffect(() => {
    if (name !== domain) change({ domain: name });
  });
}

/** A setting that takes one of a few values. The first is its default. */
export function useChoice<Value extends string>(
  name: string,
  values: readonly Value[],
): [Value, (value: string | null) => void] {
  const [settings, change] = useSettings();
  return [values.find((value) => value === settings.get(name)) ?? values[0]!, (value) => change({ [name]: value })];
}
