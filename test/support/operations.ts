import { readFileSync } from 'node:fs';
import { parse, print, separateOperations } from 'graphql';
import { packagePath } from '../../src/common/package-path.js';

export const OPERATIONS = parse(readFileSync(packagePath('examples/operations.graphql'), 'utf8'));

/** An operation of examples/operations.graphql, with the fragments that it uses. */
export function operation(name: string) {
  return print(separateOperations(OPERATIONS)[name]!);
}
