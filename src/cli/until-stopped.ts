/** Resolves at SIGTERM or SIGINT. The handlers stay, as npm and a terminal each pass on the same Ctrl-C. */
export function untilStopped(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => resolve());
  });
}
