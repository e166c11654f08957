import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chromium, type Page } from 'playwright-core';
import { findBrowser } from '../../src/render/find-browser.js';
import type { DroppedFile } from './pages.js';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** A person at the dashboard, in a real Chromium. */
export class Visit {
  /** Errors and warnings in the console, uncaught exceptions, and requests that left the server. */
  readonly troubles: string[] = [];

  private constructor(
    readonly page: Page,
    origin: string,
  ) {
    page.on(
      'console',
      (message) => ['error', 'warning'].includes(message.type()) && this.troubles.push(message.text()),
    );
    page.on('pageerror', (error) => this.troubles.push(String(error)));
    page.on('request', (request) => new URL(request.url()).origin === origin || this.troubles.push(request.url()));
  }

  static async start(origin: string) {
    const browser = await chromium.launch({ executablePath: await findBrowser() });
    const page = await browser.newPage({
      baseURL: origin,
      viewport: { width: 1440, height: 900 },
      reducedMotion: 'reduce',
    });
    page.setDefaultTimeout(60_000);
    return new Visit(page, origin);
  }

  close() {
    return this.page.context().browser()!.close();
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  link(name: string | RegExp) {
    return this.page.getByRole('link', { name, exact: true });
  }

  dialogButton(name: string | RegExp) {
    return this.page.getByRole('dialog').getByRole('button', { name, exact: true });
  }

  /** Waits for the text to be on the screen. */
  sees(text: string | RegExp) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  open(section: string) {
    return this.page.getByRole('navigation').getByRole('link', { name: section }).click();
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async drop(target: string, files: DroppedFile[]) {
    const dataTransfer = await this.page.evaluateHandle(
      (files) => {
        const transfer = new DataTransfer();
        for (const { name, bytes } of files) transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      },
      files.map(({ name, bytes }) => ({ name, bytes: [...bytes] })),
    );
    await this.page.getByText(target).dispatchEvent('drop', { dataTransfer });
  }

  /** What the button saves. */
  async download(button: string) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.button(button).click()]);
    return readFileSync(await download.path(), 'utf8');
  }

  async choose(box: string, option: string | RegExp) {
    await this.page.getByRole('combobox', { name: box }).click();
    await this.page.getByRole('option', { name: option }).first().click();
  }

  /** What axe-core finds serious or critical, in light and in dark. */
  async barriers() {
    await this.page.locator('[aria-busy=true], [data-loading]').first().waitFor({ state: 'detached' });
    await this.page.evaluate(`if (!window.axe) {${AXE}}; 0`);
    const found: string[] = [];
    for (const colorScheme of ['dark', 'light'] as const) {
      await this.page.emulateMedia({ colorScheme });
      await this.page.locator(`html[data-mantine-color-scheme=${colorScheme}]`).waitFor();
      const only = colorScheme === 'dark' ? { runOnly: ['color-contrast', 'link-in-text-block'] } : {};
      const { violations } = await this.page.evaluate(async (options) => {
        document.getAnimations().forEach((animation) => animation.cancel());
        return (window as any).axe.run({ resultTypes: ['violations'], preload: false, ...options });
      }, only);
      for (const { id, impact, nodes } of violations) {
        if (['serious', 'critical'].includes(impact))
          found.push(`${colorScheme} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
      }
    }
    return found;
  }
}
