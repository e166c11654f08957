import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import * as glue from '@prisma/schema-engine-wasm/schema_engine_bg';
import { PrismaPGlite } from 'pglite-prisma-adapter';
import { packagePath } from '../src/common/package-path.js';

/** Node 20 can't import WebAssembly as a module, which the package's own entry does. */
async function loadSchemaEngine(): Promise<typeof glue.SchemaEngine> {
  const folder = dirname(createRequire(import.meta.url).resolve('@prisma/schema-engine-wasm'));
  const bytes = readFileSync(join(folder, 'schema_engine_bg.wasm'));
  const imports = { './schema_engine_bg.js': glue } as unknown as WebAssembly.Imports;
  const { exports } = (await WebAssembly.instantiate(bytes, imports)).instance;
  (glue as unknown as { __wbg_set_wasm(exports: unknown): void }).__wbg_set_wasm(exports);
  (exports.__wbindgen_start as () => void)();
  return glue.SchemaEngine;
}

/** The SQL that takes a database made by `scripts` to the Prisma schema; null when it is there already. */
export async function migrationDiff(scripts: string[]): Promise<string | null> {
  const configDir = packagePath('prisma');
  const paths = readdirSync(configDir).filter((name) => name.endsWith('.prisma'));
  const files = paths.map((path) => ({ path, content: readFileSync(join(configDir, path), 'utf8') }));

  // The engine writes to whatever database it is given, so it only ever gets this one, in memory.
  const database = await PGlite.create();
  for (const script of scripts) await database.exec(script);
  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(database));
  const datamodels = files.map(({ path, content }): [string, string] => [path, content]);
  const engine = await (await loadSchemaEngine()).new({ datamodels }, () => {}, adapter);
  const { exitCode, stdout } = await engine.diff({
    from: { tag: 'schemaDatasource', files, configDir },
    to: { tag: 'schemaDatamodel', files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  await database.close();
  return exitCode === 0 ? null : `${stdout!.trimEnd()}\n`;
}
