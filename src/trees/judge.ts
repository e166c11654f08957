import type { Judgement } from '../common/metrics.js';
import type { TreeExample } from './examples.js';
import type { TreeLabelling } from './label.js';
import { pathOf } from './paths.js';

/** Judges each node that has a label or should have one (§4.3). The unknown nodes of a partial example are not judged. */
export function judgeTree({ labels, partial }: TreeExample, labelling: TreeLabelling): Judgement[] {
  const answers = new Map(labelling.nodes.map((answer) => [answer.node, answer]));
  const judged = new Set(partial ? labels.keys() : [...labels.keys(), ...answers.keys()]);
  return Array.from(judged, (node) => {
    const wanted = labels.get(node) ?? null;
    const { label: given = null, confidence } = answers.get(node) ?? {};
    const slices = ['node', ...((wanted ?? given) === null ? [] : [`node/${wanted ?? given}`])];
    return { item: pathOf(node), slices, wanted, given, right: wanted === given, confidence };
  });
}
