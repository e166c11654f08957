import type { BrowserProcess } from './browser-process.js';
import { intercept } from './intercept.js';
import { htmlReply } from './local-files.js';
import { LOCAL_ORIGIN } from './local-origin.js';
import { PageReader } from './page-reader.js';
import type { Tab } from './tab.js';

/** Outlasts each document that is written over the first. Should `isInert` ever err, nothing runs or loads anyway. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; form-action 'none'";

/** A tab grows with what is written into it, and a little with each page. */
const MOST_CHARACTERS = 40_000_000;
const PAGE_OVERHEAD = 20_000;

/** A tab into which one inert page after another is written, which is five times as fast as a tab for each. */
export class InertTab {
  private written = 0;

  private constructor(
    readonly tab: Tab,
    readonly reader: PageReader,
  ) {}

  static async open(browser: BrowserProcess): Promise<InertTab> {
    const tab = await browser.openTab();
    const blank = htmlReply('<!doctype html>');
    intercept(tab, () => ({ ...blank, headers: { ...blank.headers, 'content-security-policy': POLICY } }));
    await Promise.all([
      tab.resize(),
      tab.session.send('Fetch.enable'),
      tab.session.send('Page.navigate', { url: LOCAL_ORIGIN }),
    ]);
    await tab.hide();
    return new InertTab(tab, new PageReader(tab.session, tab.id, { inUse: false, isInert: true }));
  }

  get isFit(): boolean {
    return this.tab.isFit && this.written < MOST_CHARACTERS;
  }

  async write(html: string): Promise<void> {
    this.written += html.length + PAGE_OVERHEAD;
    await this.tab.session.send('Page.setDocumentContent', { frameId: this.tab.id, html });
  }
}
