const REMEMBERED = 20_000;

/** Keeps a function's results, since forms say the same few words over and over. It starts afresh when full. */
export function remember<T>(compute: (text: string) => T): (text: string) => T {
  const results = new Map<string, T>();
  return (text) => {
    let result = results.get(text);
    if (result === undefined) {
      if (results.size === REMEMBERED) results.clear();
      results.set(text, (result = compute(text)));
    }
    return result;
  };
}
