// What is done with documents in a thread.
import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import type { NodeAnswers } from '../../catalog/documents/node-answers.js';
import type { StoredDocument } from '../../catalog/documents/read-documents.js';
import type { NewDocument } from '../../catalog/documents/write-documents.js';
import { openModel, type ModelFile } from '../../registry/model-files.js';
import type { Decoding } from '../../trees/crf/types.js';
import { parseDocument } from '../../trees/document.js';
import { treeExamplesOf } from '../../trees/examples.js';
import { correctLabelling, labelTree, type TreeLabelling } from '../../trees/label.js';
import type { TreeFormat } from '../../trees/node.js';
import { pathMappingOf, type MappedPath } from '../../trees/path-mapping.js';
import { listNodes, pathOf, type ListedNode } from '../../trees/paths.js';
import { recordOf, type TreeRecord } from '../../trees/record.js';
import { targetXmlOf } from '../../trees/target-xml.js';
import { answered, parseStored } from './open-document.js';

const NAME = 'The document';

export type CheckedDocument = Omit<NewDocument, 'name' | 'source'>;

/** Refuses a document that doesn't parse, and answers that name nothing in it. */
export function checkDocument({
  format,
  bytes,
  answers,
}: {
  format: TreeFormat;
  bytes: Uint8Array;
  answers?: NodeAnswers;
}): CheckedDocument {
  const document = parseDocument({ format, content: bytes });
  if (answers) treeExamplesOf([answered(NAME, document, answers)]);
  const digest = createHash('sha256').update(format).update(bytes).digest('base64url');
  return { format, digest, content: new Uint8Array(gzipSync(bytes)), nodeCount: document.nodes.length };
}

export function checkAnswers({ document, answers }: { document: StoredDocument; answers: NodeAnswers }): void {
  treeExamplesOf([answered(NAME, parseStored(document), answers)]);
}

export interface LabellingOrder {
  document: Pick<StoredDocument, 'digest' | 'format' | 'content' | 'answers' | 'correctionIds'>;
  /** With none, only corrections give labels. */
  model: ModelFile | null;
  decoding?: Decoding;
}

export interface ServedNode extends ListedNode {
  label: string | null;
  confidence: number | null;
  corrected: boolean;
}

/** The model's labels, under what people have said. */
function serve({ document: stored, model, decoding }: LabellingOrder): {
  labelling: TreeLabelling;
  isCorrected(path: string): boolean;
} {
  const document = parseStored(stored);
  const example = treeExamplesOf([answered(NAME, document, stored.answers)])[0]!;
  const predicted = model
    ? labelTree(document, openModel<'TREE'>(model).data, { decoding })
    : { document, nodes: [], habits: [] };
  const labelling = correctLabelling(example.partial ? predicted : { ...predicted, nodes: [] }, example.labels);
  const corrected = new Set([...example.labels.keys()].map(pathOf));
  return { labelling, isCorrected: (path) => corrected.has(path) };
}

/** A client pages through the nodes of one document, and then asks for its record. */
const lately = new LRUCache<string, { labelling: TreeLabelling; nodes: ServedNode[] }>({
  max: 1,
  ttl: 60_000,
  ttlAutopurge: true,
});

function served(order: LabellingOrder): { labelling: TreeLabelling; nodes: ServedNode[] } {
  const key = JSON.stringify([
    order.document.digest,
    order.document.correctionIds,
    order.model?.checksum,
    order.decoding,
  ]);
  const known = lately.get(key);
  if (known) return known;
  const { labelling, isCorrected } = serve(order);
  const labelled = new Map(labelling.nodes.map((node) => [node.path, node]));
  const nodes = listNodes(labelling.document).map((node) => {
    const { label = null, confidence = null } = labelled.get(node.path) ?? {};
    return { ...node, label, confidence, corrected: isCorrected(node.path) };
  });
  lately.set(key, { labelling, nodes });
  return { labelling, nodes };
}

export interface NodeRange {
  labelledOnly: boolean;
  /** The nodes between these places, neither included: up to `take` from the start, or from the end backwards. */
  after: number;
  before: number;
  take: number;
  fromEnd: boolean;
}

export function labelledNodes(order: LabellingOrder & NodeRange): {
  total: number;
  nodes: (ServedNode & { place: number })[];
} {
  const all = served(order).nodes;
  const places = [...all.keys()].filter((place) => !order.labelledOnly || all[place]!.label !== null);
  const between = places.filter((place) => place > order.after && place < order.before);
  const taken = (order.fromEnd ? between.reverse() : between).slice(0, order.take);
  return { total: places.length, nodes: taken.map((place) => ({ ...all[place]!, place })) };
}

export function labelledRecord(order: LabellingOrder): TreeRecord {
  return recordOf(served(order).labelling);
}

export function labelledXml(order: LabellingOrder): string {
  return targetXmlOf(served(order).labelling);
}

/** The answers that say that the document is served rightly. */
export function servedAnswers(order: LabellingOrder): NodeAnswers {
  return {
    labels: served(order).labelling.nodes.map(({ path, label }) => ({ xpath: path, label })),
    values: [],
    complete: true,
  };
}

export function mapPaths({ documents, model }: { documents: StoredDocument[]; model: ModelFile | null }): MappedPath[] {
  function* labellings(): Generator<TreeLabelling> {
    for (const document of documents) yield serve({ document, model }).labelling;
  }
  return pathMappingOf(labellings());
}
