import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { packagePath } from '../../src/common/package-path.js';
import { findBrowser } from '../../src/render/find-browser.js';
import { Renderer } from '../../src/render/renderer.js';
import { serveOnLoopback } from '../support/http.js';
import { scratchFolder } from '../support/scratch.js';
import { testSite } from './site.js';
import { namesOf, sharedRenderer } from './support.js';

const site = await testSite();
const renderer = sharedRenderer({ allowHosts: ['127.0.0.1'], concurrency: 2 });
const GOOD = { html: '<input name="a"><script></script>' };

const reply = (status: number, headers: Record<string, string>, body = '') =>
  site.serve('/reply', (_, response) => void response.writeHead(status, headers).end(body));
const HTML = { 'content-type': 'text/html' };

describe('a page that cannot be had gives a clear error', () => {
  test.each([
    ['a missing page', () => reply(404, HTML, '<input>'), { code: 'HTTP_ERROR', retryable: false }],
    ['an empty error', () => reply(500, {}), { code: 'HTTP_ERROR', retryable: true }],
    ['a request for credentials', () => reply(401, { 'www-authenticate': 'Basic realm="r"' }), { code: 'HTTP_ERROR' }],
    ['a request to wait', () => reply(429, { ...HTML, 'retry-after': '7' }, 'Wait'), { retryAfterSeconds: 7 }],
    ['a PDF', () => reply(200, { 'content-type': 'application/pdf' }, '%PDF-1.4'), { code: 'NOT_HTML' }],
    ['JSON', () => reply(200, { 'content-type': 'application/json' }, '{}'), { code: 'NOT_HTML' }],
    ['a download', () => reply(200, { ...HTML, 'content-disposition': 'attachment' }, '<input>'), { code: 'NOT_HTML' }],
    ['no content', () => reply(204, {}), { code: 'NOT_HTML' }],
    ['a circle of redirects', () => reply(302, { location: '/reply' }), { code: 'UNREACHABLE', retryable: false }],
    ['a challenge by header', () => reply(403, { ...HTML, 'cf-mitigated': 'challenge' }, '.'), { code: 'BLOCKED' }],
    ['a challenge by content', () => reply(200, HTML, '<title>Just a moment...</title>'), { code: 'BLOCKED' }],
    ['another scheme', () => 'file:///page.html', { code: 'INVALID_INPUT' }],
    ['too many bytes', () => reply(200, HTML, `<!--${' '.repeat(33 * 2 ** 20)}`), { code: 'LIMIT_EXCEEDED' }],
  ])('%s', async (_, url, error) => {
    await expect(renderer.render({ url: url() })).rejects.toMatchObject(error);
  });

  test('a closed port, without the credentials in its URL', async () => {
    const closed = await serveOnLoopback(() => {});
    await closed.close();
    const rendering = renderer.render({ url: closed.url.replace('//', '//me:secret@') });
    await expect(rendering).rejects.toMatchObject({
      code: 'UNREACHABLE',
      message: expect.not.stringContaining('secret'),
    });
  });

  test.each([
    ['missing.html', 'FILE_ERROR'],
    ['paper.html', 'NOT_HTML'],
    ['broken.mhtml', 'NOT_HTML'],
    ['archive.html', 'NOT_HTML'],
  ])('the file %s', async (name, code) => {
    const folder = scratchFolder({
      'paper.html': '%PDF-1.4',
      'broken.mhtml': 'Not an archive',
      'archive.html': 'MIME-Version: 1.0\r\nContent-Type: multipart/related',
    });
    await expect(renderer.render({ file: `${folder}/${name}` })).rejects.toMatchObject({ code });
  });

  test.each([
    ['pageFields', '<input>'.repeat(10_001)],
    [
      'pageDepth',
      `<body><script>let at = document.body; for (let i = 0; i < 1100; i++) at = at.appendChild(document.createElement('span')); at.innerHTML = '<input>'</script>`,
    ],
  ])('a page over the limit %s', async (limit, html) => {
    await expect(renderer.render({ html })).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED', limit });
  });

  test('but a page with no form is an empty result', async () => {
    expect((await renderer.render({ html: '' })).forms).toEqual([]);
  });
});

describe('a page fails alone', () => {
  test.each([
    ['when it loops for ever', { html: '<script>for (;;);</script>' }, 'TIMEOUT', 2000],
    [
      'when it never ends',
      { url: site.serve('/open', (_, response) => void response.writeHead(200, HTML).write('<p>')) },
      'TIMEOUT',
      2000,
    ],
  ])('%s', async (_, input, code, timeout) => {
    const failing = expect(renderer.render(input, { timeout })).rejects.toMatchObject({ code });
    expect(namesOf(await renderer.render(GOOD))).toEqual(['a']);
    await failing;
    expect(namesOf(await renderer.render(GOOD))).toEqual(['a']);
  });

  (process.platform === 'linux' ? test : test.skip)('when it eats memory', async () => {
    const html =
      '<script>for (var all = []; all.length < 18; ) all.push(new Uint8Array(1e8).fill(1)); for (;;);</script>';
    await expect(renderer.render({ html }, { timeout: 90_000 })).rejects.toMatchObject({ code: 'CRASHED' });
    expect(namesOf(await renderer.render(GOOD))).toEqual(['a']);
  });

  test('when its caller gives up', async () => {
    const signal = AbortSignal.timeout(200);
    await expect(renderer.render({ url: `${site.url}/open` }, { signal })).rejects.toMatchObject({
      name: 'TimeoutError',
    });
  });

  test('and keeps its first state when it hangs only while explored', async () => {
    const snapshot = await renderer.render({ html: '<input type="checkbox" name="a" onchange="for (;;);">' });
    expect([namesOf(snapshot), snapshot.unexplored]).toEqual([['a'], ['time-budget']]);
  });
});

describe('the browser', () => {
  /** The processes that run with a profile in this folder. */
  const processesIn = (folder: string): number[] =>
    execFileSync('ps', ['-axww', '-o', 'pid=,args='], { encoding: 'utf8' })
      .split('\n')
      .flatMap((line) => (line.includes(`--user-data-dir=${folder}/`) ? parseInt(line) : []));

  /** A process with a temporary folder of its own, which renders a page for each line that it is given. */
  function startOwner(folder: string) {
    const script = `import { Renderer } from ${JSON.stringify(packagePath('dist/render/renderer.js'))};
      const renderer = new Renderer();
      for await (const _ of process.stdin) console.log(await renderer.render({ html: '<input>' }).then(() => 'ok', (error) => error.code));
      await renderer.close();`;
    const owner = spawn(process.execPath, ['--input-type=module', '-e', script], {
      env: { ...process.env, TMPDIR: folder },
    });
    const render = async () => (owner.stdin.write('\n'), String(await once(owner.stdout, 'data')).trim());
    return { owner, render };
  }

  async function untilGone(folder: string) {
    for (let tries = 0; tries < 200 && processesIn(folder).length; tries++) await sleep(100);
    expect(processesIn(folder)).toEqual([]);
  }

  test('is launched again when it dies, ends with its parent, and leaves no profile to pile up', async () => {
    const folder = scratchFolder();
    const first = startOwner(folder);
    expect(await first.render()).toBe('ok');
    for (const pid of processesIn(folder)) spawn('kill', ['-9', String(pid)]);
    await untilGone(folder);
    expect(await first.render()).toBe('ok');
    first.owner.kill('SIGKILL');
    await untilGone(folder);

    const second = startOwner(folder);
    expect(await second.render()).toBe('ok');
    second.owner.stdin.end();
    await once(second.owner, 'exit');
    expect(readdirSync(folder)).toEqual([]);
  });

  test('that is missing, or is no browser, is named in the error', async () => {
    await expect(findBrowser('/no/such/chromium')).rejects.toThrow(/no browser at \/no\/such\/chromium/);
    const executablePath = `${scratchFolder({ fake: '#!/bin/sh\nexit 1' })}/fake`;
    chmodSync(executablePath, 0o755);
    await expect(new Renderer({ executablePath }).render(GOOD)).rejects.toMatchObject({ code: 'NO_BROWSER' });
  });
});
