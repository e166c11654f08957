import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { packagePath } from '../../src/common/package-path.js';
import { formlex, jsonLines } from '../support/cli.js';
import { serveOnLoopback } from '../support/http.js';
import { scratchFolder } from '../support/scratch.js';

const form = (label: string) => `<form><p>${label}: <input name="a"></p><button>Send</button></form>`;
const labelsOf = (page: any) => page.forms.flatMap((each: any) => each.fields.map((field: any) => field.label));

let site: Awaited<ReturnType<typeof serveOnLoopback>>;
beforeAll(async () => {
  site = await serveOnLoopback((request, response) => {
    response.writeHead(request.url === '/gone' ? 404 : 200, { 'content-type': 'text/html' }).end(form('Town'));
  });
});
afterAll(() => site.close());

test('JSONL has a line for each page in the order given, and a bad page fails alone', async () => {
  const folder = scratchFolder({ 'b.HTM': form('Surname'), 'a.html': '<p>No form', 'notes.txt': form('Ignored') });
  const sources = [`${site.url}/`, folder, 'missing.html', `${site.url}/gone`];
  const { status, stdout, stderr } = await formlex(['extract', ...sources, '--format', 'jsonl']);
  const pages = jsonLines(stdout);
  expect(pages.map(({ source }) => source)).toEqual([
    sources[0],
    join(folder, 'a.html'),
    join(folder, 'b.HTM'),
    ...sources.slice(2),
  ]);
  expect(pages.slice(0, 3).map(labelsOf)).toEqual([['Town'], [], ['Surname']]);
  expect(pages[2].forms[0].fields[0]).toMatchObject({
    name: 'a',
    kind: 'text',
    xpath: '/html[1]/body[1]/form[1]/p[1]/input[1]',
    type: 'family-name',
  });
  expect(pages.slice(3).map(({ code }) => code)).toEqual(['FILE_ERROR', 'HTTP_ERROR']);
  expect(stderr).toMatch(/no such file[^]*HTTP 404/);
  expect(status).toBe(1);
});

test("the README's table is what the command prints, but for confidences", async () => {
  const { status, stdout } = await formlex(['extract', 'examples/checkout.html'], { cwd: packagePath('.') });
  const plain = (text: string) =>
    text
      .replace(/[01]\.\d\d/g, '')
      .replace(/ +/g, ' ')
      .trim();
  expect(status).toBe(0);
  expect(plain(readFileSync(packagePath('README.md'), 'utf8'))).toContain(plain(stdout));
});

test("a page's text is neither a formula in CSV nor a command to the terminal", async () => {
  const page = join(
    scratchFolder({ 'a.html': '<label>Name \u001b[2J\u009b <input name="=SUM(A1)"></label>' }),
    'a.html',
  );
  const outputs = await Promise.all(
    ['csv', 'table', 'jsonl'].map((format) => formlex(['extract', page, '--format', format])),
  );
  expect(outputs[0]!.stdout).toContain(",'=SUM(A1),");
  for (const { stdout } of outputs) expect(stdout).toMatch(/^[\P{Cc}\n]*Name[\P{Cc}\n]*$/u);
});

test('exploring reveals fields unless it is turned off, and a domain has its own types', async () => {
  const run = async (...flags: string[]) => {
    const { stdout } = await formlex(['extract', packagePath('examples/checkout.html'), '--format', 'jsonl', ...flags]);
    return new Map<string, any>(jsonLines(stdout)[0].forms[0].fields.map((field: any) => [field.name, field]));
  };
  const [explored, unexplored] = await Promise.all([run(), run('--no-explore', '--domain', 'checkout')]);
  expect(explored.get('co')).toMatchObject({ label: 'Company name', steps: [{ action: 'click' }] });
  expect(unexplored.has('co')).toBe(false);
  expect(unexplored.get('pan').type).toBe('cc-number');
});

test('a missing browser, an empty folder and a file that is no model each stop it with one clear line', async () => {
  const page = packagePath('examples/sign-up.html');
  const results = await Promise.all([
    formlex(['extract', page, page], { env: { PUPPETEER_EXECUTABLE_PATH: '/no/such/browser' } }),
    formlex(['extract', scratchFolder()]),
    formlex(['extract', page, '--model', page]),
  ]);
  expect(results.map(({ status, stdout }) => [status, stdout])).toEqual([
    [1, ''],
    [1, ''],
    [1, ''],
  ]);
  expect(results.map(({ stderr }) => stderr)).toEqual([
    expect.stringMatching(/^formlex: .*no browser at \/no\/such\/browser.*\n$/),
    expect.stringMatching(/^formlex: .*holds no HTML or MHTML file.\n$/),
    expect.stringMatching(/^formlex: The model .*sign-up.html is damaged.*\n$/),
  ]);
});

test('the browser settings in .env are heeded, and a list of URLs is not taken for a page', async () => {
  const cwd = scratchFolder({ '.env': 'FORMLEX_PROXY=gopher://nowhere', 'urls.txt': `${site.url}/\n` });
  const [proxied, listed] = await Promise.all([
    formlex(['extract', `${site.url}/`], { cwd }),
    formlex(['extract', join(cwd, 'urls.txt')]),
  ]);
  expect(proxied).toMatchObject({ status: 1, stderr: expect.stringMatching(/proxy/i) });
  expect(listed).toMatchObject({ status: 1, stderr: expect.stringContaining('holds no markup') });
});
