// Takes a bare clone to a working one. Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const INSTALLED_LOCK = 'node_modules/.formlex-lock';
const BROWSER_PACKAGES = ['chromium-headless-shell', 'fonts-liberation'];

function say(message) {
  console.error(`formlex: ${message}`);
}

function fail(message) {
  say(message);
  process.exit(1);
}

/** Whatever the command prints goes to stderr. */
function succeeds(command, stdio = ['ignore', 2, 2]) {
  return spawnSync(command, { shell: true, stdio }).status === 0;
}

function checkNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    fail(`Node 20.19 or later is needed, and this is ${process.version}.`);
}

function installAndBuild() {
  const lock = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
  if (existsSync(INSTALLED_LOCK) && readFileSync(INSTALLED_LOCK, 'utf8') === lock) {
    if (!succeeds('npm run --silent build')) fail('The build failed.');
    return;
  }
  say('Installing dependencies and building. This takes a minute or two, once.');
  // npm runs the build itself, as the `prepare` script.
  if (!succeeds('npm ci --include=dev --no-audit --no-fund --loglevel=error')) fail('`npm ci` failed.');
  writeFileSync(INSTALLED_LOCK, lock);
}

async function ensureBrowser() {
  const { findBrowser } = await import('../dist/render/find-browser.js');
  const missing = await findBrowser().then(
    () => undefined,
    (error) => error,
  );
  if (!missing) return;
  if (process.env.PUPPETEER_EXECUTABLE_PATH || !existsSync('/etc/debian_version')) fail(missing.message);

  const sudo = process.getuid() === 0 ? '' : 'sudo -n ';
  if (sudo && !succeeds('sudo -n true', 'ignore')) fail(missing.message);
  say(`No browser was found. Installing Debian's ${BROWSER_PACKAGES.join(' and ')}.`);
  const apt = `${sudo}env DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  succeeds(`${apt} update`); // A stale source that has nothing to do with the browser fails this too.
  if (!succeeds(`${apt} install -y --no-install-recommends ${BROWSER_PACKAGES.join(' ')}`)) fail(missing.message);
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
checkNode();
if (existsSync('.env')) process.loadEnvFile('.env');
installAndBuild();
await ensureBrowser();
