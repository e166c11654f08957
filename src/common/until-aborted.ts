/** The work's result, unless a signal is aborted first: then its reason is thrown, and the work is left to itself. */
export async function untilAborted<T>(work: Promise<T>, ...signals: (AbortSignal | undefined)[]): Promise<T> {
  const finished = new AbortController();
  const aborted = new Promise<never>((_, reject) => {
    for (const signal of signals) {
      if (signal?.aborted) reject(signal.reason);
      signal?.addEventListener('abort', () => reject(signal.reason), { signal: finished.signal });
    }
  });
  try {
    return await Promise.race([aborted, work]);
  } finally {
    finished.abort(null);
  }
}
