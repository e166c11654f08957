import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, CDPSession, Protocol } from 'puppeteer-core';
import { messageOf } from '../common/errors.js';
import { RenderError } from './errors.js';
import { findBrowser } from './find-browser.js';
import { Tab } from './tab.js';

const PROFILE_PREFIX = 'formlex-browser-';
const CLOSE_MILLISECONDS = 2000;
/** What of a page is drawn, whatever its viewport. */
const SURFACE = { width: 1, height: 1 };

const ARGUMENTS = [
  // Only a context with a guard proxy of its own has a network. This one's name can't be looked up, nor can any other.
  '--proxy-server=http://none.invalid',
  '--proxy-bypass-list=<-loopback>',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--disable-quic',
  '--block-new-web-contents',
  // A page's frames share its process, and so its virtual clock. Pages are kept apart by their contexts.
  '--disable-site-isolation-trials',
  '--disable-features=IsolateOrigins,site-per-process,BackForwardCache,HttpsUpgrades,RenderDocument',
  // A context keeps the process that it has, from one site to the next.
  '--renderer-process-limit=1',
  '--blink-settings=lazyLoadEnabled=false',
  '--disable-gpu',
  '--in-process-gpu',
  '--enable-features=NetworkServiceInProcess2',
  '--js-flags=--max-old-space-size=1024',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

/** One running Chromium. It is driven through a pipe, so it ends when this process does, however that ends. */
export class BrowserProcess {
  private readonly tabs = new Set<Tab>();

  private constructor(
    private readonly browser: Browser,
    readonly session: CDPSession,
    private readonly profile: string,
  ) {
    browser.once('disconnected', () => {
      for (const tab of this.tabs)
        tab.fail(new RenderError('CRASHED', 'The browser ended while it rendered the page.'));
    });
  }

  static async launch(named?: string): Promise<BrowserProcess> {
    const [executablePath, { launch }] = await Promise.all([findBrowser(named), import('puppeteer-core')]);
    const profile = await mkdtemp(join(tmpdir(), `${PROFILE_PREFIX}${process.pid}-`));
    try {
      const browser = await launch({
        executablePath,
        headless: /headless.shell/i.test(executablePath) ? 'shell' : true,
        args: ARGUMENTS,
        ignoreDefaultArgs: ['--disable-popup-blocking', 'about:blank'],
        userDataDir: profile,
        pipe: true,
        waitForInitialPage: false,
        handleSIGINT: false,
        handleSIGTERM: false,
        handleSIGHUP: false,
        protocolTimeout: 0,
        // Tabs are driven over plain sessions: Puppeteer's own pages cost a dozen round trips each.
        targetFilter: (target) => target.type() === 'browser',
      });
      // A browser that is killed resets its pipes, perhaps after Puppeteer has stopped listening.
      for (const pipe of browser.process()!.stdio) pipe?.on('error', () => {});
      void removeOrphanedProfiles();
      const session = await browser.target().createCDPSession();
      await session
        .connection()!
        .send('Target.setAutoAttach', { autoAttach: false, waitForDebuggerOnStart: false, flatten: true });
      return new BrowserProcess(browser, session, profile);
    } catch (cause) {
      await removeFolder(profile);
      throw new RenderError('NO_BROWSER', `The browser ${executablePath} did not start: ${messageOf(cause)}`, {
        cause,
      });
    }
  }

  get isAlive(): boolean {
    return this.browser.connected;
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
        ...SURFACE,
        newWindow: true,
      }),
      session.send('Browser.setDownloadBehavior', { behavior: 'deny', browserContextId }),
    ]);
    const own = await session.connection()!.createSession({ targetId } as Protocol.Target.TargetInfo);
    const tab: Tab = new Tab(own, targetId, async () => {
      this.tabs.delete(tab);
      await session.send('Target.disposeBrowserContext', { browserContextId }).catch(() => {});
    });
    this.tabs.add(tab);
    return tab;
  }

  /** Nothing in the profile is worth an orderly exit, which is slow and can hang. */
  async close(): Promise<void> {
    const child = this.browser.process()!;
    if (child.exitCode === null && child.signalCode === null) {
      const exited = new Promise((resolve) => child.once('exit', resolve));
      if (process.platform === 'win32') await Promise.race([this.browser.close(), sleep(CLOSE_MILLISECONDS)]);
      killGroup(child.pid!);
      await Promise.race([exited, sleep(CLOSE_MILLISECONDS, undefined, { ref: false })]);
    }
    await this.browser.disconnect();
    await removeFolder(this.profile);
  }
}

/** Puppeteer starts the browser as the leader of a process group, where there are such. */
function killGroup(pid: number): void {
  try {
    process.kill(process.platform === 'win32' ? pid : -pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

function removeFolder(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

/** A process that was killed could not remove its own. */
async function removeOrphanedProfiles(): Promise<void> {
  for (const name of await readdir(tmpdir()).catch(() => [])) {
    const owner = name.startsWith(PROFILE_PREFIX) && parseInt(name.slice(PROFILE_PREFIX.length));
    if (owner && !isRunning(owner)) await removeFolder(join(tmpdir(), name));
  }
}
