// `npm run bench` runs every bench/NAME.bench.ts, each in a process of its own; `npm run bench -- NAME…` runs those.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { build } from 'esbuild';
import { packagePath } from '../src/common/package-path.js';

const known = readdirSync(packagePath('bench')).flatMap((file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? []);
const names = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = names.find((name) => !known.includes(name));
if (unknown) {
  console.error(`No benchmark is named ${unknown}. Choose from: ${known.join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
for (const name of names) {
  // Compiled as the package is: tsx wraps every closure to keep its name, which would be timed too.
  const outfile = packagePath(`.cache/bench/${name}.mjs`);
  const entryPoints = [packagePath(`bench/${name}.bench.ts`)];
  await build({ entryPoints, outfile, bundle: true, packages: 'external', platform: 'node', format: 'esm' });
  if (spawnSync(process.execPath, [outfile], { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
