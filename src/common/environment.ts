import { statSync } from 'node:fs';

/** The environment, over what the file .env in the working directory holds. */
export async function readEnvironment(): Promise<NodeJS.ProcessEnv> {
  // Python's users may have a folder of that name.
  if (!statSync('.env', { throwIfNoEntry: false })?.isFile()) return process.env;
  const [{ parse }, { readText }] = await Promise.all([import('dotenv'), import('./files.js')]);
  return { ...parse(await readText('.env')), ...process.env };
}
