// `npm run migration` writes the newest migration again from the Prisma schema, which is right until it is released.
// `npm run migration -- NAME` adds a migration after it. `npm run migration -- --check` fails if one is needed.
import { mkdirSync, writeFileSync } from 'node:fs';
import { packagePath } from '../src/common/package-path.js';
import { readMigrations } from '../src/store/migrate.js';
import { migrationDiff } from './migration-diff.js';

const argument = process.argv[2];
const migrations = readMigrations();
const stamp = new Date().toISOString().replace(/\D/g, '').slice(0, 14);
const name = argument ? `${stamp}_${argument}` : migrations.pop()!.name;
const sql = await migrationDiff(migrations.map((migration) => migration.sql));

if (sql === null) {
  console.log('The migrations match the schema.');
} else if (argument === '--check') {
  console.error(`The migrations lack this. Run \`npm run migration\`.\n\n${sql}`);
  process.exitCode = 1;
} else {
  mkdirSync(packagePath(`prisma/migrations/${name}`), { recursive: true });
  writeFileSync(packagePath(`prisma/migrations/${name}/migration.sql`), sql);
  console.log(`Wrote prisma/migrations/${name}/migration.sql.`);
}
