/** In characters, of which each result counts for some more than its text has. */
const ROOM = 500_000;
const RESULT_SIZE = 30;

/**
 * Keeps a function's results, since forms say the same few words over and over. It starts afresh when full.
 * Callers share a result, and so may not change it.
 */
export function remember<T>(compute: (text: string) => T): (text: string) => T {
  const results = new Map<string, T>();
  let used = 0;
  return (text) => {
    let result = results.get(text);
    if (result === undefined) {
      if (used > ROOM) {
        results.clear();
        used = 0;
      }
      used += text.length + RESULT_SIZE;
      results.set(text, (result = compute(text)));
    }
    return result;
  };
}
