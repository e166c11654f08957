import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

const LABELS = ['First name', 'Surname', 'Email', 'Phone', 'Street', 'Town', 'Postcode', 'Company'];
export const FIELDS_A_PAGE = LABELS.length;

/** One form that no other page has. Every fourth page builds it by script, which takes the browser another way. */
export function samplePage(number: number | string): string {
  const rows = LABELS.map((label, row) => `<tr><td>${label} ${number}<td><input name="field${row}">`);
  const form = `<form action="/send/${number}"><table>${rows.join('')}</table><button>Send</button></form>`;
  const body = Number(number) % 4 === 0 ? `<script>document.body.innerHTML = ${JSON.stringify(form)}</script>` : form;
  return `<!doctype html><title>Page ${number}</title><body>${body}`;
}

export interface SampleSite {
  /** host:port */
  host: string;
  close(): void;
}

/** Serves `/N` as sample page N, on loopback. */
export async function startSampleSite(): Promise<SampleSite> {
  const server = createServer(({ url = '' }, response) => {
    if (/^\/\d+$/.test(url)) response.setHeader('content-type', 'text/html').end(samplePage(url.slice(1)));
    else response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    host: `127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
