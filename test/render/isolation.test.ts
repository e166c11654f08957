import { createSocket } from 'node:dgram';
import { writeFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { Renderer } from '../../src/render/renderer.js';
import { scratchFolder } from '../support/scratch.js';
import { testSite } from './site.js';
import { namesOf, sharedRenderer, textsOf } from './support.js';

const [site, other, forbidden] = await Promise.all([testSite(), testSite(), testSite()]);
const renderer = sharedRenderer({ allowHosts: [site.host, other.host, new URL(other.alias).host] });

const LEAVE_TRACES = `<input name="a"><script>
  const leave = () => { document.cookie = 'c=1; max-age=9999'; localStorage.l = sessionStorage.s = name = 'left'; };
  leave(); addEventListener('pagehide', leave); addEventListener('unload', leave); setInterval(leave, 500);
  window.global = 1; history.pushState(1, '', '#one'); indexedDB.open('db'); caches.open('cache');
</script>`;

const LIST_TRACES = `<input name="clean"><script>
  const show = (found) => Object.entries(found).forEach(([key, value]) => value && document.body.insertAdjacentHTML('beforeend', '<input name=' + key + '>'));
  show({ cookie: document.cookie, local: localStorage.length, session: sessionStorage.length, name, global: window.global,
    history: history.length > 2, referrer: top === self && document.referrer });
  fetch('/slow').then(async () => show({ db: (await indexedDB.databases()).length, cache: (await caches.keys()).length }));
  fetch('/slower');
</script>`;

for (const each of [site, other]) {
  each.serve('/leave', LEAVE_TRACES);
  each.serve('/list', LIST_TRACES);
  each.serve('/slow', (_, response) => void setTimeout(() => response.end(), 20));
  each.serve('/slower', (_, response) => void setTimeout(() => response.end(), 300));
}

describe('pages that follow one another in a tab', () => {
  test('share no cookies, storage, history or globals', async () => {
    await renderer.render({ url: `${site.url}/leave` });
    expect(namesOf(await renderer.render({ url: `${site.url}/list` }))).toEqual(['clean']);
  });

  test.each([
    ['stays', ''],
    ['is removed', 'onload="this.remove()"'],
  ])('share nothing through a frame of another site that %s', async (_, attribute) => {
    await renderer.render({ url: site.serve('/a', `<iframe src="${other.alias}/leave" ${attribute}></iframe>`) });
    const url = site.serve('/b', `<iframe src="${other.alias}/list"></iframe>`);
    expect(namesOf(await renderer.render({ url }))).toEqual(['clean']);
  });

  test('share no cached reply and no service worker', async () => {
    let served = 0;
    site.serve('/count.js', (_, response) => {
      response.writeHead(200, { 'cache-control': 'max-age=9999' }).end(`document.write('<input name=n${++served}>')`);
    });
    site.serve('/worker.js', (_, response) => {
      response.writeHead(200, { 'content-type': 'text/javascript' });
      response.end(
        `onfetch = (event) => event.respondWith(new Response('<input name=stale>', { headers: { 'content-type': 'text/html' } }))`,
      );
    });
    const script = `navigator.serviceWorker.register('/worker.js'); fetch('/slower')`;
    const url = site.serve('/cached', `<script src="/count.js"></script><script>${script}</script>`);
    expect(namesOf(await renderer.render({ url }))).toEqual(['n1']);
    expect(namesOf(await renderer.render({ url }))).toEqual(['n2']);
  });

  test('share no target that exploring went to', async () => {
    const style = '<style>p:not(:target) { display: none }</style>';
    const panel = '<p id="p"><input name="more">';
    expect(namesOf(await renderer.render({ html: `${style}<a href="#p">More options</a>${panel}` }))).toEqual(['more']);
    expect(namesOf(await renderer.render({ html: style + panel }))).toEqual([]);
  });

  test('share no styles when they run no script', async () => {
    await renderer.render({ html: '<style>input { display: none }</style><input name="a">' });
    expect(namesOf(await renderer.render({ html: '<input name="a">' }))).toEqual(['a']);
  });
});

describe("a caller's settings", () => {
  const echo = (name: string) => (each: typeof site) =>
    each.serve(`/${name}`, ({ headers }, response) => {
      const seen = ['user-agent', 'accept-language', 'x-key', 'cookie'].map((key) => `<p>${name} ${headers[key]}</p>`);
      response.writeHead(200, { 'content-type': 'text/html' });
      response.end(`${seen.join('')}<input><iframe src="${name === 'own' ? '/away' : ''}"></iframe>
        <script>document.write(innerWidth + ' ' + new Intl.NumberFormat().format(1.5))</script>`);
    });

  test('reach the page, stay off other hosts, and are gone for the next page', async () => {
    echo('third')(other);
    site.serve('/away', (_, response) => void response.writeHead(302, { location: `${other.alias}/third` }).end());
    const url = echo('own')(site);
    const settings = { userAgent: 'Probe/1', locale: 'de-DE', viewport: { width: 700, height: 500 } };
    const secrets = { headers: { 'X-Key': 'key-1' }, cookies: [{ name: 'session', value: 'cookie-1' }] };
    const texts = textsOf(
      await renderer.render({ url: url.replace('//', '//ann:word@') }, { ...settings, ...secrets }),
    );
    expect(texts).toEqual(
      expect.arrayContaining(['own Probe/1', 'own de-DE', 'own key-1', 'own session=cookie-1', '700 1,5']),
    );
    expect(texts).toContain('third Probe/1');
    expect(texts.join()).not.toMatch(/third (key|session)/);
    expect(textsOf(await renderer.render({ url })).join()).not.toMatch(/Probe|de-DE|key-1|cookie-1|1,5/);
  });

  test.each([
    [{ headers: { 'X-Key': 'a\r\nb' } }, /X-Key/],
    [{ headers: { Cookie: 'a=b' } }, /as `cookies`/],
    [{ viewport: { width: 1e6, height: 10 } }, /viewport/],
  ])('are refused when malformed: %j', async (options, message) => {
    await expect(renderer.render({ url: `${site.url}/list` }, options)).rejects.toThrow(message);
  });
});

describe('the address guard', () => {
  test('refuses a loopback address that is not allowed, directly or after a redirect', async () => {
    const away = site.serve(
      '/redirect',
      (_, response) => void response.writeHead(302, { location: forbidden.url }).end(),
    );
    const scripted = site.serve('/scripted', `<script>location = '${forbidden.url}'</script>`);
    for (const url of [forbidden.url, away, scripted]) {
      await expect(renderer.render({ url })).rejects.toMatchObject({ code: 'ADDRESS_BLOCKED' });
    }
    expect(forbidden.requests).toEqual([]);
  });

  test('covers frames, requests, workers, WebSockets and WebRTC', async () => {
    let contacts = 0;
    const udp = createSocket('udp4').on('message', () => contacts++);
    await new Promise<void>((resolve) => udp.bind(0, '127.0.0.1', resolve));
    forbidden.server.on('connection', () => contacts++);
    const { url: target, host } = forbidden;
    const url = site.serve(
      '/reach',
      `<input name="a"><link rel="preconnect" href="${target}"><iframe src="${target}"></iframe><img src="${target}/i"><script>
        fetch('${target}/fetch'); navigator.sendBeacon('${target}/beacon'); new WebSocket('ws://${host}'); open('${target}');
        new Worker(URL.createObjectURL(new Blob(["fetch('${target}/worker')"])));
        const peer = new RTCPeerConnection({ iceServers: [{ urls: 'stun:127.0.0.1:${udp.address().port}' },
          { urls: 'turn:${host}?transport=tcp', username: 'u', credential: 'c' }] });
        peer.createDataChannel('d'); peer.setLocalDescription(); fetch('/slower');
      </script>`,
    );
    expect(namesOf(await renderer.render({ url }))).toEqual(['a']);
    udp.close();
    expect(contacts).toBe(0);
  });

  test('lets a file load what lies beside it, and nothing above it', async () => {
    const folder = scratchFolder({
      'outside.html': '<input name="outside">',
      'site/style.css': '[name=styled-away] { display: none }',
      'site/inner.html': '<input name="inner">',
    });
    const frames = ['inner.html', '../outside.html', '..%2Foutside.html', `file://${folder}/outside.html`];
    const html = `<link rel="stylesheet" href="style.css"><input name="styled-away">${frames.map((src) => `<iframe src="${src}"></iframe>`).join('')}`;
    writeFileSync(`${folder}/site/page.html`, html);
    expect(namesOf(await renderer.render({ file: `${folder}/site/page.html` }))).toEqual(['inner']);
  });
});

describe('a page with no script is read the same after one with', () => {
  const plain = `<a href="#a">Help</a> <q>Name</q> <input name="a">
    <p style="position: fixed; top: 50px">Town <input name="b"></p><div style="height: 3000px"></div>`;

  test.each([
    ['link colours', '<body link="red">', plain],
    ['a dark scheme', '<meta name="color-scheme" content="dark">', plain],
    ['a language', '<meta http-equiv="content-language" content="ja">', plain],
    [
      'a named set of styles',
      '<style title="a">p {}</style>',
      `<style title="b">q { font-size: 30px }</style>${plain}`,
    ],
    [
      'a link that scrolls',
      '<style>p:not(:target) { display: none }</style><a href="#p">More options</a><div style="height: 3000px"></div><p id="p"><input name="m">',
      plain,
    ],
  ])('%s', async (_, earlier, html) => {
    const fresh = new Renderer();
    await fresh.render({ html: `${earlier}<input name="a">` });
    const second = await fresh.render({ html }).finally(() => fresh.close());
    expect(second).toEqual(await renderer.render({ html }));
  });
});
