import { copyFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { filesIn, isStale } from './support/build-tools.js';

const SOURCE = 'src/dashboard/graphiql';
const OUTPUT = 'dist/graphiql';

/** GraphiQL with its editor's workers and fonts, so that it needs no network. */
export async function buildGraphiql(): Promise<void> {
  const inputs = [...filesIn(SOURCE), 'src/dashboard/client/api-key.ts', 'node_modules/graphiql/package.json'];
  if (!isStale(`${OUTPUT}/index.html`, inputs)) return;
  rmSync(OUTPUT, { recursive: true, force: true });
  await build({
    entryPoints: {
      main: `${SOURCE}/main.ts`,
      style: 'graphiql/style.css',
      'editor.worker': 'monaco-editor/esm/vs/editor/editor.worker.js',
      'json.worker': 'monaco-editor/esm/vs/language/json/json.worker.js',
      'graphql.worker': 'monaco-graphql/esm/graphql.worker.js',
    },
    outdir: OUTPUT,
    loader: { '.ttf': 'dataurl' },
    format: 'esm',
    bundle: true,
    splitting: true,
    minify: true,
    logLevel: 'error',
  });
  copyFileSync(`${SOURCE}/index.html`, `${OUTPUT}/index.html`);
}
