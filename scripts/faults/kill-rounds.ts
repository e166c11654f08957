import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../src/common/random.js';
import { eventually } from '../../test/support/server.js';
import type { Installation } from './installation.js';
import { Ledger } from './ledger.js';
import { commandLineOf, descendantsOf, isRunning, type ProcessInfo } from './processes.js';

const ROUNDS = 20;
const WAITING_PAGES = 40;

/** Chromium's helpers have a `--type`, and a distribution's launcher is a shell script. */
function isBrowser({ pid }: ProcessInfo): boolean {
  const command = commandLineOf(pid);
  return command.includes('--remote-debugging-pipe') && !/--type=|^\S*\/(ba)?sh\0/.test(command);
}

/** Kills the main process of each running browser, and leaves its helpers to notice. */
async function killBrowsers({ members }: Installation): Promise<void> {
  const browsers = await eventually(() => {
    const found = members.flatMap(({ process: { pid } }) => descendantsOf(pid!)).filter(isBrowser);
    return found.length > 0 ? found : undefined;
  });
  for (const { pid } of browsers.filter(isRunning)) process.kill(pid, 'SIGKILL');
}

/** `kill -9` on the server, the worker and the browser in turn, at random moments of a batch. */
export async function killRounds(installation: Installation): Promise<string> {
  const ledger = new Ledger(installation);
  const random = seededRandom(1);
  const victims = [...installation.members, 'browser' as const];
  await installation.start();
  await ledger.extract();
  await ledger.whileWriting(async () => {
    for (let round = 0; round < ROUNDS; round++) {
      if ((await ledger.waitingPages()) < 2 * WAITING_PAGES) await ledger.enqueue(WAITING_PAGES);
      await sleep(500 + 2500 * random());
      const victim = victims[round % victims.length]!;
      console.error(`  round ${round + 1}, with ${ledger.pages.size} pages acknowledged`);
      if (victim === 'browser') await killBrowsers(installation);
      else await installation.end(victim, 'SIGKILL').then(() => victim.start());
    }
  });
  return `${ROUNDS} rounds; ${await ledger.settle()}`;
}
