import { readFileSync } from 'node:fs';
import { packagePath } from '../../src/common/package-path.js';

export function read(path: string) {
  return readFileSync(packagePath(path), 'utf8');
}

/** The contents of a page's fenced blocks in one language. */
export function blocksOf(page: string, language: string) {
  return [...read(page).matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm'))].map((match) => match[1]!);
}
