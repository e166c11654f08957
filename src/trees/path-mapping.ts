import { getOrInsert } from '../common/collections.js';
import type { TreeLabelling } from './label.js';
import { isBlank } from './node.js';
import { templateOf } from './paths.js';

export interface MappedPath {
  /** Without positions, such as `/record/artist`. */
  path: string;
  label: string;
  /** The label's confidence, averaged over all nodes at the path; it is 0 at a node with another label or none. */
  confidence: number;
  /** How many nodes are at the path, and how many of them have the label. */
  nodes: number;
  labelled: number;
}

/** The mapping from a source's paths to the mediated schema: each path's labels, the most confident first. */
export function pathMappingOf(labellings: Iterable<TreeLabelling>): MappedPath[] {
  const paths = new Map<string, { nodes: number; labels: Map<string, number[]> }>();
  for (const { document, nodes } of labellings) {
    for (const node of document.nodes) {
      if (!isBlank(node)) getOrInsert(paths, templateOf(node), () => ({ nodes: 0, labels: new Map() })).nodes++;
    }
    for (const { node, label, confidence } of nodes) {
      getOrInsert(paths.get(templateOf(node))!.labels, label, () => []).push(confidence);
    }
  }
  return [...paths].flatMap(([path, { nodes, labels }]) =>
    Array.from(labels, ([label, confidences]) => {
      const confidence = confidences.reduce((sum, each) => sum + each) / nodes;
      return { path, label, confidence, nodes, labelled: confidences.length };
    }).sort((a, b) => b.confidence - a.confidence),
  );
}
