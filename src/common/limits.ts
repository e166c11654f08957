import { FormlexError } from './errors.js';

/** Every limit on input. docs/limits.md states them; nothing past one is cut short, it is refused. */
export const LIMITS = {
  pageBytes: { max: 32 * 2 ** 20, unit: 'bytes in a page' },
  pageNodes: { max: 1_000_000, unit: 'nodes in a page' },
  pageFields: { max: 10_000, unit: 'fields in a page' },
  pageMemory: { max: 1.5 * 2 ** 30, unit: 'bytes of memory for a page' },
  pageDepth: { max: 1_000, unit: 'levels of nesting in a page' },
  snapshotBytes: { max: 256 * 2 ** 20, unit: 'bytes in an unpacked snapshot' },

  documentBytes: { max: 64 * 2 ** 20, unit: 'bytes in a document' },
  documentNodes: { max: 2_000_000, unit: 'nodes in a document' },
  htmlDepth: { max: 10_000, unit: 'nested elements in an HTML document' },
  recordDepth: { max: 500, unit: 'nested labels in a record' },
  xpathSteps: { max: 50_000_000, unit: 'steps of an XPath through a document' },
  treeLabels: { max: 1_000, unit: 'labels in a model' },
  treeCells: { max: 200_000_000, unit: 'pairs of a node and a label in one tree' },

  matchedFields: { max: 2_000, unit: 'fields on one side of a match' },
  typeLayers: { max: 16, unit: 'type models built one on another' },

  modelBytes: { max: 256 * 2 ** 20, unit: 'bytes in an unpacked model' },
  versionNotes: { max: 100_000, unit: "characters in a version's description and tags, or its parameters" },
  answerLength: { max: 10_000, unit: 'characters in a corrected label, group or type' },
  goldPages: { max: 100, unit: 'pages in one importGold' },
  fileBytes: { max: 500 * 2 ** 20, unit: 'bytes in an unpacked JSONL file' },
  backupRowBytes: { max: 400 * 2 ** 20, unit: 'bytes in a row of a backup' },

  webhooks: { max: 100, unit: 'webhooks' },
  batchPages: { max: 10_000, unit: 'pages in a batch' },
  queuedPages: { max: 1_000_000, unit: 'pages waiting in the queue' },
  nameLength: { max: 200, unit: "characters in a domain's name" },
  keyLength: { max: 8_192, unit: "characters in a page's key, or a document's name or source" },
  urlLength: { max: 65_536, unit: 'characters in a URL' },
  pageMilliseconds: { max: 300_000, unit: 'milliseconds for a page' },
  requestBytes: { max: 256 * 2 ** 20, unit: 'bytes in a request' },
  queryTokens: { max: 10_000, unit: 'tokens in a query' },
  queryDepth: { max: 20, unit: 'levels in a query' },
  queryCost: { max: 1_000_000, unit: 'values that a query is estimated to give' },
  queryRows: { max: 500_000, unit: 'objects in a reply' },
  connectionSize: { max: 1_000, unit: 'items in one page of a connection' },
  waitingEvents: { max: 100_000, unit: 'events waiting for a subscriber' },
  waitingWrites: { max: 10_000, unit: 'writes waiting for the database' },
} as const;

export type LimitName = keyof typeof LIMITS;

export class LimitError extends FormlexError {
  constructor(readonly limit: LimitName) {
    const { max, unit } = LIMITS[limit];
    super('LIMIT_EXCEEDED', `Over the limit of ${max.toLocaleString('en-US')} ${unit} (${limit}).`);
  }
}

export function checkLimit(limit: LimitName, amount: number): void {
  if (amount > LIMITS[limit].max) throw new LimitError(limit);
}
