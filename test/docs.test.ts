import { exec, execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from '@jest/globals';
import { buildSchema, parse, validate } from 'graphql';
import { LIMITS } from '../src/common/limits.js';
import { packagePath } from '../src/common/package-path.js';
import { CLI, formlex } from './support/cli.js';
import { blocksOf, read } from './support/docs.js';
import { scratchFolder } from './support/scratch.js';

const PAGES = [
  'README.md',
  'models/README.md',
  ...readdirSync(packagePath('docs')).flatMap((file) => (file.endsWith('.md') ? `docs/${file}` : [])),
];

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

async function runModule(code: string, cwd: string) {
  return (await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', code], { cwd })).stdout;
}

/** A project that has formlex installed, and a copy of its examples. */
function project() {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(packagePath('.'), join(folder, 'node_modules/formlex'));
  cpSync(packagePath('examples'), join(folder, 'examples'), { recursive: true });
  return folder;
}

test("the library's examples run as they are written", async () => {
  const cwd = project();
  expect(await Promise.all(blocksOf('docs/library.md', 'js').map((code) => runModule(code, cwd)))).toEqual([
    expect.stringContaining('d1 Departure date'),
    '1\n1\n',
    expect.stringMatching(/^input\[name="a5"\]\n[^]*Last name Surname/),
    '1\n',
  ]);
});

test("the library's examples of matching and trees run as they are written", async () => {
  const cwd = project();
  const blocks = ['matching', 'trees'].flatMap((page) => blocksOf(`docs/${page}.md`, 'js'));
  expect(await Promise.all(blocks.map((code) => runModule(code, cwd)))).toEqual([
    expect.stringMatching(/depMonth\n$/),
    expect.stringMatching(/true\n$/),
    "{ title: 'Emma' }\n",
  ]);
});

/** The long options of each command and subcommand. One process loads them all, which is quicker than each one's help. */
async function optionsByCommand(): Promise<Record<string, string[]>> {
  const names = (await formlex(['--help'])).stdout.match(/(?<=^ {2})(?!help)[a-z]+/gm);
  const code = `
    import { Command } from 'commander';
    const entriesOf = (command, name) => [
      [name, command.options.map((option) => option.long)],
      ...command.commands.flatMap((each) => entriesOf(each, name + ' ' + each.name())),
    ];
    const entries = [];
    for (const name of ${JSON.stringify(names)}) {
      const command = new Command(name);
      (await import('./dist/cli/' + name + '.js')).define(command);
      entries.push(...entriesOf(command, name));
    }
    console.log(JSON.stringify(Object.fromEntries(entries)));`;
  return JSON.parse(await runModule(code, packagePath('.')));
}

describe('the command lines', () => {
  // These pages' examples need no server.
  test.each([
    ['cli', /departure-date[^]*CALIBRATION ERROR/],
    ['matching', /Last name \(ln\) += +Surname/],
    ['trees', /"title":"The Dispossessed"[^]*"path":"\/property\/askingPrice","label":"price"/],
  ])('of %s.md run as they are written', async (page, printed) => {
    const script = ['set -e', `formlex() { node "${CLI}" "$@"; }`, ...blocksOf(`docs/${page}.md`, 'sh')].join('\n');
    expect((await promisify(exec)(script, { cwd: project() })).stdout).toMatch(printed);
  });

  test('of every page name real commands and options', async () => {
    const code = PAGES.flatMap((page) => read(page).match(/^```(sh|console)\n[^]*?^```|`[^`\n]+`/gm) ?? []);
    const lines = code.join('\n').match(/\bformlex [a-z][^`#\n]*/g)!;
    expect(lines.length).toBeGreaterThan(30);
    const options = await optionsByCommand();
    const wrong = lines.filter((line) => {
      const known = options[/^formlex ((?:models|keys|tree|train) [a-z-]+|[a-z]+)/.exec(line)![1]!];
      return !known || (line.match(/--[a-z-]+/g) ?? []).some((option) => !known.includes(option));
    });
    expect(wrong).toEqual([]);
  });
});
