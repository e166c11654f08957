// Builds dist/: a module for each source file, and the bundles that run in a browser.
import { chmodSync, existsSync } from 'node:fs';
import { build } from 'esbuild';
import { buildDashboard } from './build-dashboard.js';
import { buildGraphiql } from './build-graphiql.js';
import { filesIn, isStale, runTool } from './support/build-tools.js';

if (existsSync('prisma') && isStale('src/store/generated/client.ts', filesIn('prisma'))) {
  runTool('node_modules/prisma/build/index.js', 'generate');
}

await build({
  entryPoints: filesIn('src').filter((file) => /\.ts$/.test(file) && !/[\\/](dashboard|injected)[\\/]/.test(file)),
  outdir: 'dist',
  outbase: 'src',
  format: 'esm',
  platform: 'node',
  target: 'node20',
  // Otherwise each such literal becomes a `new RegExp`, compiled at every use.
  supported: { 'regexp-unicode-property-escapes': true },
});
chmodSync('dist/cli/main.js', 0o755);

await build({
  entryPoints: { capture: 'src/render/injected/main.ts', 'page-hooks': 'src/render/injected/page-hooks.ts' },
  outdir: 'dist',
  bundle: true,
  minify: true,
});

await buildGraphiql();
await buildDashboard();
