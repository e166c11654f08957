import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { filesIn, isStale, runTool } from './support/build-tools.js';

const SOURCE = join('src', 'dashboard');
const GENERATED = join(SOURCE, 'generated');
const PAGE = 'dist/dashboard/index.html';
const ASSETS = 'dist/dashboard/assets';

/** Types the dashboard's operations and bundles it, each only if its inputs have changed. */
export async function buildDashboard(): Promise<void> {
  const sources = filesIn(SOURCE).filter((file) => !file.startsWith(GENERATED));
  const operations = sources.filter((file) => file.endsWith('.graphql'));
  if (isStale(join(GENERATED, 'graphql.ts'), ['codegen.yml', 'schema.graphql', ...operations])) {
    rmSync(GENERATED, { recursive: true, force: true }); // The generator leaves an unchanged file as old as it was.
    runTool('node_modules/@graphql-codegen/cli/esm/bin.js', '--errors-only');
  }
  const examples = filesIn('examples').filter((file) => file.endsWith('.html'));
  if (isStale(PAGE, [...sources, ...examples, 'package-lock.json', 'scripts/build-dashboard.ts'])) await bundle();
}

async function bundle(): Promise<void> {
  const { outputFiles } = await build({
    entryPoints: [join(SOURCE, 'main.tsx')],
    outdir: ASSETS,
    publicPath: '/assets',
    entryNames: '[name]-[hash]',
    loader: { '.html': 'text', '.svg': 'file', '.woff2': 'file' },
    target: ['chrome123', 'firefox120', 'safari17.5'],
    format: 'esm',
    bundle: true,
    splitting: true,
    minify: true,
    write: false,
  });
  // The entry's style sheet holds those of all the views, so theirs are left out.
  const files = outputFiles
    .map(({ path, contents }) => ({ name: basename(path), contents }))
    .filter(({ name }) => name.startsWith('main-') || !name.endsWith('.css'));
  rmSync(ASSETS, { recursive: true, force: true });
  mkdirSync(ASSETS, { recursive: true });
  for (const { name, contents } of files) writeFileSync(join(ASSETS, name), contents);

  // The page names an asset as {{main.js}}, and gets it with its hash.
  const hashed = new Map(files.map(({ name }) => [name.replace(/-\w+\./, '.'), name]));
  const template = readFileSync(join(SOURCE, 'index.html'), 'utf8');
  writeFileSync(
    PAGE,
    template.replace(/{{(.+?)}}/g, (_, name: string) => `/assets/${hashed.get(name)}`),
  );
}
