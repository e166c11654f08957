// Builds dist/: a module for each source file, and the bundles that run in a browser.
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
}

function isStale(output: string, inputs: string[]): boolean {
  return !existsSync(output) || inputs.some((input) => statSync(input).mtimeMs > statSync(output).mtimeMs);
}

function runTool(script: string, ...args: string[]): void {
  const { status, stdout, stderr } = spawnSync(process.execPath, [script, ...args], { encoding: 'utf8' });
  if (status !== 0) throw new Error(`${script} failed:\n${stdout}${stderr}`);
}

if (existsSync('prisma') && isStale('src/store/generated/client.ts', filesIn('prisma'))) {
  runTool('node_modules/prisma/build/index.js', 'generate');
}

await build({
  entryPoints: filesIn('src').filter(
    (file) => /\.ts$/.test(file) && !/[\\/](dashboard|graphiql|injected)[\\/]/.test(file),
  ),
  outdir: 'dist',
  outbase: 'src',
  format: 'esm',
  platform: 'node',
  target: 'node20',
});
chmodSync('dist/cli/main.js', 0o755);

if (existsSync('src/render/injected/main.ts')) {
  await build({ entryPoints: ['src/render/injected/main.ts'], outfile: 'dist/capture.js', bundle: true, minify: true });
}
