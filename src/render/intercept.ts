import type { Protocol } from 'puppeteer-core';
import type { Reply } from './local-files.js';
import type { Tab } from './tab.js';

export type PausedRequest = Protocol.Fetch.RequestPausedEvent;

/** A reply of our own, headers to go on with, or a refusal. */
export type Decision = Reply | { continueWith: Record<string, string> } | 'refuse';

/** Has `decide` settle the requests that `Fetch.enable` pauses. */
export function intercept(tab: Tab, decide: (request: PausedRequest) => Decision | Promise<Decision>): void {
  const { session } = tab;
  const settle = async (paused: PausedRequest): Promise<void> => {
    const { requestId } = paused;
    const decision = await decide(paused);
    // Of all reasons, this one alone leaves the present page in place when a navigation fails.
    if (decision === 'refuse') return session.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' });
    if ('continueWith' in decision)
      return session.send('Fetch.continueRequest', { requestId, headers: entriesOf(decision.continueWith) });
    const { status: responseCode, headers, body } = decision;
    return session.send('Fetch.fulfillRequest', {
      requestId,
      responseCode,
      responseHeaders: entriesOf(headers),
      body: body.toString('base64'),
    });
  };
  // The request may be gone by then, with its frame or its tab.
  tab.on('Fetch.requestPaused', (paused) => void settle(paused).catch(() => {}));
}

function entriesOf(headers: Reply['headers']): Protocol.Fetch.HeaderEntry[] {
  return Object.entries(headers).flatMap(([name, values = []]) => [values].flat().map((value) => ({ name, value })));
}
