import { readFileSync } from 'node:fs';
import { packagePath } from '../common/package-path.js';

let script: string | undefined;

/** The source of the script that takes snapshots inside a page. Running it defines the global `formlex`. */
export function captureScript(): string {
  return (script ??= readFileSync(packagePath('dist/capture.js'), 'utf8'));
}
