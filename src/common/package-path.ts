import { fileURLToPath } from 'node:url';

/** The path of a file that ships with the package, from src/ and from dist/ alike. */
export function packagePath(relative: string): string {
  return fileURLToPath(new URL(`../../${relative}`, import.meta.url));
}
