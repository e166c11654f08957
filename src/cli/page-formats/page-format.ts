import type { FormlexError } from '../../common/errors.js';
import type { ExtractedPage } from '../../pipeline/analyse.js';

/** A way to print what `formlex extract` finds. */
export interface PageFormat {
  header: string;
  page(source: string, page: ExtractedPage): string;
  failure(source: string, error: FormlexError): string;
}
