import { createContext, use } from 'react';
import type { ViewerQuery } from '../generated/graphql.js';

export const ViewerContext = createContext<ViewerQuery['viewer'] | null>(null);

/** False for a reader's key. The server enforces it; the dashboard only spares people the refusal. */
export function useCanEdit(): boolean {
  return use(ViewerContext)?.role !== 'READER';
}
