import { v7 } from 'uuid';

/** An id for a row of a bulk write. Each sorts after the one before. */
export function newId(): string {
  return v7();
}
