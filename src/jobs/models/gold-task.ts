import { z } from 'zod';
import { pageIdentity } from '../../catalog/pages/page-identity.js';
import type { PageToSave } from '../../catalog/save-pages.js';
import { InputError } from '../../common/errors.js';
import { parseJsonl } from '../../common/files.js';
import { checkLimit } from '../../common/limits.js';
import type { Answer } from '../../labels/types.js';
import { withoutCredentials } from '../../net/redact.js';
import { analyse } from '../../pipeline/analyse.js';
import { answersOf, goldPageSchema } from '../../pipeline/gold.js';
import { isUrl } from '../../pipeline/sources.js';
import { openModel, type ModelFile } from '../../registry/model-files.js';
import { encodeSnapshot, parseSnapshot, snapshotDigest } from '../../snapshot/format.js';
import { storableText } from '../../store/storable.js';

export const keyedGoldSchema = goldPageSchema.safeExtend({ key: z.string().min(1).optional() });

export interface OpenedGold {
  page: Omit<PageToSave, 'domain' | 'labelVersionId' | 'typeVersionId'>;
  site: string | null;
  /** By fingerprint, or by XPath for a field that the page lacks. */
  answers: Map<string, Answer>;
}

/** Checks lines of gold that hold their snapshots, and analyses those. */
export function openGold(order: { lines: string; labels: ModelFile; types: ModelFile }): OpenedGold[] {
  const models = { labels: openModel<'LABELS'>(order.labels).data, types: openModel<'FIELD_TYPES'>(order.types).data };
  const lines = parseJsonl(order.lines, keyedGoldSchema, 'The gold');
  checkLimit('goldPages', lines.length);
  return lines.map((gold) => {
    if (typeof gold.snapshot !== 'object') {
      throw new InputError(`The gold for ${gold.page ?? gold.snapshot} holds no snapshot, and the server reads no file. Use \`formlex models import-gold\`.`);
    }
    const snapshot = parseSnapshot(gold.snapshot);
    const digest = snapshotDigest(snapshot);
    const [key, name, site] = [gold.key, gold.page, gold.site].map((text) => (text === undefined ? null : storableText(text))) as [string | null, string | null, string | null];
    for (const text of [key, site]) checkLimit('nameLength', text?.length ?? 0);
    const url = name !== null && isUrl(name) ? withoutCredentials(name) : null;
    // Two gold files may give one path to different pages, so a file is known by its content.
    const names = { key, url, fileName: url || name === key ? null : name, identity: pageIdentity({ key, url }, digest) };
    const page = { ...names, digest, snapshot: encodeSnapshot(snapshot), analysed: analyse(snapshot, models), pictures: [] };
    return { page, site, answers: answersOf(gold, snapshot) };
  });
}
