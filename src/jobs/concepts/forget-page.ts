import { deletePage } from '../../catalog/pages/delete-pages.js';
import type { Services } from '../services.js';
import { refreshConcepts } from './refresh-concepts.js';

/** Deletes a page, and builds its domain's concepts again if they hold its words. */
export async function forgetPage(services: Services, pageId: string): Promise<void> {
  const { domainId, wasPlaced } = await deletePage(services.store, pageId);
  if (wasPlaced) await refreshConcepts(services, domainId, { rebuild: true });
}
