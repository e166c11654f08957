import { execFile } from 'node:child_process';
import { packagePath } from '../../src/common/package-path.js';

export const CLI = packagePath('dist/cli/main.js');

/** Runs the built CLI to its end. */
export function formlex(args: string[], options: { env?: Record<string, string>; cwd?: string } = {}) {
  return new Promise<{ status: number; stdout: string; stderr: string }>((resolve) => {
    const settings = { cwd: options.cwd, env: { ...process.env, ...options.env }, maxBuffer: 2 ** 28 };
    execFile(process.execPath, [CLI, ...args], settings, (error, stdout, stderr) =>
      resolve({ status: error ? Number(error.code ?? -1) : 0, stdout, stderr }),
    );
  });
}

export function jsonLines(text: string): any[] {
  return text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
