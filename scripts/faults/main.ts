// `npm run faults` runs every trial, and `npm run faults -- NAME…` some of them. Linux only.
import { fullDisk } from './full-disk.js';
import { Installation, type DatabaseKind } from './installation.js';
import { killRounds } from './kill-rounds.js';
import { lostDatabase } from './lost-database.js';
import { sigterm } from './sigterm.js';
import { soak } from './soak.js';

/** A trial throws when it fails, and else gives a summary. */
const TRIALS = new Map<string, [DatabaseKind, (installation: Installation) => Promise<string>]>([
  ['kill-embedded', ['embedded', killRounds]],
  ['kill-postgres', ['PostgreSQL', killRounds]],
  ['sigterm', ['embedded', sigterm]],
  ['lost-database', ['PostgreSQL', lostDatabase]],
  ['full-disk', ['embedded', fullDisk]],
  ['soak', ['embedded', soak]],
]);

const names = process.argv.length > 2 ? process.argv.slice(2) : [...TRIALS.keys()];
const unknown = names.find((name) => !TRIALS.has(name));
if (unknown) throw new Error(`There is no trial "${unknown}". Choose from: ${[...TRIALS.keys()].join(', ')}.`);

// An interrupted run ends its servers too, which exiting does.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

for (const name of names) {
  try {
    console.log(`PASS ${name}: ${await Installation.use(...TRIALS.get(name)!)}.`);
  } catch (error) {
    console.log(`FAIL ${name}:`, error);
    process.exitCode = 1;
  }
}
