// Corpus pages as live sites serve them: with a framework, a style sheet, images, a font and latency.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { crc32, deflateSync } from 'node:zlib';
import { build } from 'esbuild';
import { packagePath } from '../../src/common/package-path.js';

const LATENCY_MILLISECONDS = 50;
const IMAGES = 6;
/** Two names for loopback, so that a tab goes from one site to another. */
const HOSTS = ['127.0.0.1', 'localhost'];

/** Builds a form with React once its data has come, with a field that a checkbox reveals. */
const APP = `
  import { createElement as h, useState } from 'react';
  import { createRoot } from 'react-dom/client';
  const field = (name) => h('p', { key: name }, h('span', null, name), h('input', { name: 'late-' + name }));
  function App({ names }) {
    const [isGift, setGift] = useState(false);
    const box = h('input', { type: 'checkbox', name: 'late-gift', checked: isGift, onChange: () => setGift(!isGift) });
    return h('form', null, names.map(field), h('label', null, box, 'A gift'), isGift && field('Message'));
  }
  fetch('fields.json').then((reply) => reply.json()).then((names) => {
    createRoot(document.getElementById('late-app')).render(h(App, { names }));
  });`;

const ADDITIONS = `<link rel="stylesheet" href="site.css">
  ${Array.from({ length: IMAGES }, (_, index) => `<img src="${index}.png" alt="">`).join('')}
  <p style="font-family: icons">\uea60</p><div id="late-app"></div><script src="app.js"></script>`;

function png(width: number, height: number): Buffer {
  const word = (value: number): Buffer => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = (type: string, data: Buffer): Buffer => {
    const typed = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([word(data.length), typed, word(crc32(typed))]);
  };
  const rows = Buffer.alloc((width + 1) * height).map((_, at) => (at % (width + 1) ? (at * at) % 251 : 0));
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.concat([word(width), word(height), Buffer.from([8, 0, 0, 0, 0])])),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

async function assets(): Promise<Map<string, [type: string, body: string | Uint8Array]>> {
  const bundle = await build({
    stdin: { contents: APP, resolveDir: packagePath('.') },
    define: { 'process.env.NODE_ENV': '"production"' },
    bundle: true,
    minify: true,
    write: false,
  });
  const fromPackage = (path: string): Buffer => readFileSync(packagePath(`node_modules/${path}`));
  const rules = String(fromPackage('graphiql/dist/style.css')).replace(/@font-face\s*{[^}]*}/g, '');
  return new Map([
    ['app.js', ['text/javascript', bundle.outputFiles[0]!.contents]],
    ['site.css', ['text/css', `${rules} @font-face { font-family: icons; src: url(icons.ttf) }`]],
    ['icons.ttf', ['font/ttf', fromPackage('monaco-editor/esm/vs/base/browser/ui/codicons/codicon/codicon.ttf')]],
    ['fields.json', ['application/json', '["Name", "Town", "Postcode"]']],
    ['png', ['image/png', png(320, 200)]],
  ]);
}

/** Serves each file on a loopback port of its own, so that each is another origin and shares no cache with the rest. */
export async function serveScripted(files: string[]): Promise<{ urls: string[]; close(): void }> {
  const shared = await assets();
  const servers = files.map((file) => {
    const page = readFileSync(file, 'utf8') + ADDITIONS;
    return createServer(({ url }, response) => {
      const found = url === '/' ? ['text/html; charset=utf-8', page] : shared.get(url!.replace(/^\/(\d+\.)?/, ''));
      setTimeout(() => {
        if (found) response.writeHead(200, { 'content-type': found[0] as string }).end(found[1]);
        else response.writeHead(404).end();
      }, LATENCY_MILLISECONDS);
    }).listen(0, '127.0.0.1');
  });
  await Promise.all(servers.map((server) => once(server, 'listening')));
  return {
    urls: servers.map(
      (server, index) => `http://${HOSTS[index % HOSTS.length]}:${(server.address() as AddressInfo).port}/`,
    ),
    close: () => servers.forEach((server) => server.close().closeAllConnections()),
  };
}
