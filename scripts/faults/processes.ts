// Reads Linux's /proc.
import { readdirSync, readFileSync } from 'node:fs';
import { groupBy } from '../../src/common/collections.js';

export interface ProcessInfo {
  pid: number;
  parent: number;
  name: string;
  /** With the id, this tells a process from a later one that was given the same id. */
  startedAt: string;
}

function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

/** Undefined for a process that has ended, even if its parent has yet to collect it. */
function describe(pid: number): ProcessInfo | undefined {
  const [, name, rest] = /\((.*)\) (.*)/s.exec(readProc(pid, 'stat')) ?? [];
  const fields = rest?.split(' ');
  if (!fields || fields[0] === 'Z') return undefined;
  return { pid, parent: Number(fields[1]), name: name!, startedAt: fields[19]! };
}

export function descendantsOf(pid: number): ProcessInfo[] {
  const all = readdirSync('/proc').flatMap((name) => (Number(name) && describe(Number(name))) || []);
  const children = groupBy(all, (each) => each.parent);
  const below = (parent: number): ProcessInfo[] =>
    (children.get(parent) ?? []).flatMap((each) => [each, ...below(each.pid)]);
  return below(pid);
}

export function isRunning({ pid, startedAt }: ProcessInfo): boolean {
  return describe(pid)?.startedAt === startedAt;
}

/** The proportional set size, in which memory that several processes share counts once. */
export function megabytesOf(pid: number): number {
  return Number(/^Pss:\s+(\d+)/m.exec(readProc(pid, 'smaps_rollup'))?.[1] ?? 0) / 1024;
}

export function commandLineOf(pid: number): string {
  return readProc(pid, 'cmdline');
}
