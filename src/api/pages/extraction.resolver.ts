import { Arg, Ctx, Mutation, Resolver } from 'type-graphql';
import type { SavedPage } from '../../catalog/pages/save-pages.js';
import { extractPage, ingestSnapshot } from '../../jobs/extraction/extract-page.js';
import type { PageChange as PageChangeRow, Page as PageRow } from '../../store/generated/client.js';
import type { Context } from '../core/context.js';
import { payload, type PayloadOf } from '../core/payload.js';
import { ExtractPageInput, IngestSnapshotInput } from './page.input.js';
import { loadPage, loadPageChange } from './page.loaders.js';
import { ExtractPagePayload } from './page.type.js';

interface Extraction {
  page: PageRow | null;
  outcome: SavedPage['outcome'];
  change: PageChangeRow | null;
}

async function extractionOf(context: Context, { pageId, outcome, changeId }: SavedPage): Promise<Extraction> {
  const change = changeId === null ? null : await loadPageChange(context, changeId);
  return { page: await loadPage(context, pageId), outcome, change };
}

@Resolver()
export class ExtractionResolver {
  @Mutation(() => ExtractPagePayload, {
    description: 'Renders a page, labels its forms and stores them. A page that is already stored is updated.',
  })
  extractPage(
    @Arg('input', () => ExtractPageInput) input: ExtractPageInput,
    @Ctx() context: Context,
  ): PayloadOf<Extraction> {
    return payload(async () => extractionOf(context, await extractPage(context.services, input)));
  }

  @Mutation(() => ExtractPagePayload, { description: 'As `extractPage`, for a snapshot that your own browser took.' })
  ingestSnapshot(
    @Arg('input', () => IngestSnapshotInput) { snapshot, ...destination }: IngestSnapshotInput,
    @Ctx() context: Context,
  ): PayloadOf<Extraction> {
    return payload(async () => extractionOf(context, await ingestSnapshot(context.services, snapshot, destination)));
  }
}
