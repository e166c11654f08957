import { spawn, type ChildProcess } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Connection, Protocol } from 'puppeteer-core';
import { untilAborted } from '../common/until-aborted.js';
import { browserArguments } from './browser-arguments.js';
import { RenderError } from './errors.js';
import { findBrowser } from './find-browser.js';
import { DEFAULT_VIEWPORT } from './options.js';
import { createProfile, removeOrphanedProfiles, removeProfile } from './profile.js';
import { Tab } from './tab.js';

const LAUNCH_MILLISECONDS = 60_000;
const CLOSE_MILLISECONDS = 2000;
/** What the headless shell draws of a page, whatever its viewport. A full Chrome takes no picture in such a window. */
const SMALLEST_WINDOW = { width: 1, height: 1 };
const HAS_PROCESS_GROUPS = process.platform !== 'win32';

/** One running Chromium. It is driven through a pipe, so it ends when this process does, however that ends. */
export class BrowserProcess {
  isAlive = true;
  private window = DEFAULT_VIEWPORT;
  private readonly tabs = new Set<Tab>();

  private constructor(
    private readonly child: ChildProcess,
    readonly session: Connection,
    private readonly profile: string,
  ) {
    const lose = (): void => {
      this.isAlive = false;
      for (const tab of this.tabs)
        tab.fail(new RenderError('CRASHED', 'The browser ended while it rendered the page.'));
    };
    child.stdio[4]!.prependOnceListener('close', lose);
  }

  static async launch(named?: string): Promise<BrowserProcess> {
    const [executablePath, profile] = [await findBrowser(named), await createProfile()];
    const child = spawn(executablePath, browserArguments(profile), {
      stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
      detached: HAS_PROCESS_GROUPS,
    });
    let complaint = '';
    child.on('error', ({ message }) => (complaint = message));
    child.stderr!.on('data', (chunk) => (complaint = (complaint + chunk).slice(-1000)));
    // A browser that is killed resets its pipes.
    for (const pipe of child.stdio) pipe?.on('error', () => {});
    const ended = new AbortController();
    child.once('close', () => ended.abort());
    const browser = new BrowserProcess(child, await connectTo(child), profile);
    try {
      const overdue = AbortSignal.timeout(LAUNCH_MILLISECONDS);
      const { product } = await untilAborted(browser.session.send('Browser.getVersion'), ended.signal, overdue);
      if (product.startsWith('HeadlessChrome/')) browser.window = SMALLEST_WINDOW;
    } catch (cause) {
      await browser.close();
      throw new RenderError('NO_BROWSER', `The browser ${executablePath} did not start. ${complaint}`.trim(), {
        cause,
      });
    }
    void removeOrphanedProfiles();
    return browser;
  }

  /** A blank tab in a context of its own, with no network unless it is given a proxy. */
  async openTab(proxyServer?: string): Promise<Tab> {
    const { session } = this;
    const context = proxyServer ? { proxyServer, proxyBypassList: '<-loopback>' } : {};
    const { browserContextId } = await session.send('Target.createBrowserContext', context);
    const [{ targetId }] = await Promise.all([
      session.send('Target.createTarget', {
        url: 'about:blank',
        browserContextId,
        ...this.window,
        newWindow: true,
      }),
      session.send('Browser.setDownloadBehavior', { behavior: 'deny', browserContextId }),
    ]);
    const own = await session.createSession({ targetId } as Protocol.Target.TargetInfo);
    const tab: Tab = new Tab(own, targetId, async () => {
      this.tabs.delete(tab);
      await session.send('Target.disposeBrowserContext', { browserContextId }).catch(() => {});
    });
    this.tabs.add(tab);
    return tab;
  }

  /** Nothing in the profile is worth an orderly exit, which is slow and can hang. */
  async close(): Promise<void> {
    const { child } = this;
    const hasExited = child.exitCode !== null || child.signalCode !== null;
    const exited = hasExited || new Promise((resolve) => child.once('exit', resolve));
    if (!hasExited) kill(child);
    await Promise.race([exited, sleep(CLOSE_MILLISECONDS, undefined, { ref: false })]);
    for (const pipe of child.stdio) pipe?.destroy();
    await removeProfile(this.profile);
  }
}

/**
 * Puppeteer's connection alone, loaded while the browser starts. The whole package takes eight times as long to load,
 * and its pages cost a dozen round trips each.
 */
async function connectTo({ stdio }: ChildProcess): Promise<Connection> {
  const [{ Connection: PipeConnection }, { PipeTransport }] = await Promise.all([
    import('puppeteer-core/internal/cdp/Connection.js'),
    import('puppeteer-core/internal/node/PipeTransport.js'),
  ]);
  const noTimeout = 0;
  return new PipeConnection(
    '',
    new PipeTransport(stdio[3] as Writable, stdio[4] as Readable),
    0,
    noTimeout,
  ) as unknown as Connection;
}

function kill({ pid }: ChildProcess): void {
  try {
    if (pid) process.kill(HAS_PROCESS_GROUPS ? -pid : pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}
