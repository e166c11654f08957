import { readFileSync } from 'node:fs';
import { getOrInsert } from '../common/collections.js';
import { packagePath } from '../common/package-path.js';

const bundles = new Map<string, string>();

function bundle(name: string): string {
  return getOrInsert(bundles, name, () => readFileSync(packagePath(`dist/${name}.js`), 'utf8'));
}

/** The source of the script that takes snapshots inside a page. Running it defines the global `formlex`. */
export function captureScript(): string {
  return bundle('capture');
}

export function pageHooksScript(): string {
  return bundle('page-hooks');
}
