import { jsonLine } from '../terminal.js';
import type { PageFormat } from './page-format.js';

export const format: PageFormat = {
  header: '',
  page: (source, page) => jsonLine({ source, ...page }),
  failure: (source, { message, code }) => jsonLine({ source, error: message, code }),
};
