import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { RenderError } from './errors.js';

/** The headless shell comes first: it opens a page in half the time. */
const COMMANDS = [
  'chromium-headless-shell',
  'chrome-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome-stable',
  'google-chrome',
  'microsoft-edge',
];

const INSTALL_COMMAND = existsSync('/etc/debian_version')
  ? 'sudo apt-get install chromium-headless-shell'
  : 'npx puppeteer browsers install chrome-headless-shell';

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

async function downloadedByPuppeteer(): Promise<string[]> {
  const cache = process.env.PUPPETEER_CACHE_DIR ?? join(homedir(), '.cache', 'puppeteer');
  if (!existsSync(cache)) return [];
  const { getInstalledBrowsers } = await import('@puppeteer/browsers');
  const installed = await getInstalledBrowsers({ cacheDir: cache });
  installed.sort((a, b) => b.buildId.localeCompare(a.buildId, 'en', { numeric: true }));
  return ['chrome-headless-shell', 'chrome'].flatMap((name) =>
    installed.flatMap(({ browser, executablePath }) => (browser === name ? executablePath : [])),
  );
}

function usualPlaces(): string[] {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': programFilesX86 } = process.env;
  const folders = PATH.split(delimiter).filter(Boolean);
  const onWindows = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];
  return [
    ...COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command))),
    '/opt/google/chrome/chrome',
    '/snap/bin/chromium',
    ...['Google Chrome', 'Chromium', 'Microsoft Edge'].map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...onWindows.flatMap((path) =>
      [PROGRAMFILES, programFilesX86, LOCALAPPDATA].flatMap((root) => (root ? join(root, path) : [])),
    ),
  ];
}

/** The browser that was named, or else Puppeteer's own download, or else one on PATH or in a usual place. */
export async function findBrowser(named: string | undefined = process.env.PUPPETEER_EXECUTABLE_PATH): Promise<string> {
  if (named) {
    if (isExecutable(named)) return named;
    throw new RenderError('NO_BROWSER', `There is no browser at ${named}. Mend or unset PUPPETEER_EXECUTABLE_PATH.`);
  }
  const found = (await downloadedByPuppeteer()).find(isExecutable) ?? usualPlaces().find(isExecutable);
  if (found) return found;
  const advice = `Run \`${INSTALL_COMMAND}\`, or set PUPPETEER_EXECUTABLE_PATH.`;
  throw new RenderError('NO_BROWSER', `No Chromium or Chrome was found. ${advice}`);
}
