import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { buildSchema, parse, validate } from 'graphql';
import { LIMITS } from '../src/common/limits.js';
import { packagePath } from '../src/common/package-path.js';
import { scratchFolder } from './support/scratch.js';

const PAGES = [
  'README.md',
  'models/README.md',
  ...readdirSync(packagePath('docs')).flatMap((file) => (file.endsWith('.md') ? `docs/${file}` : [])),
];
const read = (path: string) => readFileSync(packagePath(path), 'utf8');
const blocksOf = (page: string, language: string) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm'))].map((match) => match[1]!);

test('every link leads to a file, and to a heading in it', () => {
  const anchorsOf = (path: string) =>
    [...read(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading!
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].flatMap(([link, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      return existsSync(packagePath(target)) && (!anchor || anchorsOf(target).includes(anchor))
        ? []
        : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});

test('the README lists every page of the docs', () => {
  expect(PAGES.filter((page) => page.startsWith('docs/') && !read('README.md').includes(`(${page})`))).toEqual([]);
});

test('every GraphQL example is valid against the schema', () => {
  const schema = buildSchema(read('schema.graphql'));
  const examples = PAGES.flatMap((page) => blocksOf(page, 'graphql').map((block) => ({ page, block })));
  expect(examples.length).toBeGreaterThan(5);
  expect(
    examples.flatMap(({ page, block }) => validate(schema, parse(block)).map((error) => `${page}: ${error.message}`)),
  ).toEqual([]);
});

test('the page of limits states each limit as it is', () => {
  for (const [name, { max, unit }] of Object.entries(LIMITS)) {
    const size = max >= 2 ** 30 ? `${max / 2 ** 30} GiB` : `${max / 2 ** 20} MiB`;
    expect(read('docs/limits.md')).toContain(
      `| \`${name}\` | ${unit.startsWith('bytes') ? size : max.toLocaleString('en-US')} `,
    );
  }
});

test("the library's examples run as they are written", async () => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(packagePath('.'), join(cwd, 'node_modules/formlex'));
  cpSync(packagePath('examples'), join(cwd, 'examples'), { recursive: true });
  const run = async (code: string) =>
    (await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', code], { cwd })).stdout;
  expect(await Promise.all(blocksOf('docs/library.md', 'js').map(run))).toEqual([
    expect.stringContaining('d1 Departure date'),
    '1\n1\n',
    expect.stringMatching(/^input\[name="a5"\]\n[^]*Last name Surname/),
    '1\n',
  ]);
});
