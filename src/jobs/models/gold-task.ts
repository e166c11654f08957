import { ASPECTS } from '../../catalog/corrections/fold-answers.js';
import type { VersionIds } from '../../catalog/pages/stored-field.js';
import type { PageToSave } from '../../catalog/pages/save-pages.js';
import { InputError } from '../../common/errors.js';
import { parseJsonl } from '../../common/files.js';
import { checkLimit } from '../../common/limits.js';
import type { Answer } from '../../labels/types.js';
import { withoutCredentials } from '../../net/redact.js';
import { answersOf, goldPageSchema, type GoldField } from '../../pipeline/gold.js';
import { isUrl } from '../../pipeline/sources.js';
import type { ModelFile } from '../../registry/model-files.js';
import { parseSnapshot } from '../../snapshot/format.js';
import { pageNameOf } from '../extraction/page-request.js';
import { analyseSnapshot } from '../extraction/page-tasks.js';

export interface OpenedGold {
  page: Omit<PageToSave, keyof VersionIds>;
  site: string | undefined;
  /** By fingerprint, or by XPath for a field that the page lacks. */
  answers: Map<string, Answer>;
}

/** Checks lines of gold that hold their snapshots, and analyses those. */
export function openGold(order: { domain: string; lines: string; labels: ModelFile; types: ModelFile }): OpenedGold[] {
  const lines = parseJsonl(order.lines, goldPageSchema, 'The gold');
  checkLimit('goldPages', lines.length);
  return lines.map((gold) => {
    const { page: name = null, key, site } = gold;
    if (typeof gold.snapshot !== 'object') {
      const advice = 'The server reads no file: use `formlex models import-gold`.';
      throw new InputError(`The gold for ${name ?? gold.snapshot} holds no snapshot. ${advice}`);
    }
    const snapshot = parseSnapshot(gold.snapshot);
    snapshot.url &&= withoutCredentials(snapshot.url);
    const analysis = analyseSnapshot({ ...order, snapshot });
    const url = name !== null && isUrl(name) ? withoutCredentials(name) : null;
    // Two gold files may give one path to different pages, so a file is known by its content.
    const names = {
      ...pageNameOf({ domain: order.domain, key }, url, analysis.digest),
      fileName: url || name === key ? null : name,
    };
    return {
      page: { ...names, ...analysis, pictures: [] },
      site,
      answers: answersOf({ fields: gold.fields.map(withBlanksAsNone) }, snapshot),
    };
  });
}

/** Scoring takes an empty answer for none, and so does importing. */
function withBlanksAsNone(field: GoldField): GoldField {
  const blank = ASPECTS.filter((aspect) => field[aspect]?.trim() === '');
  return { ...field, ...Object.fromEntries(blank.map((aspect) => [aspect, null])) };
}
