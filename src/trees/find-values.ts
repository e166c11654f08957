import { countBy, groupBy, maxBy } from '../common/collections.js';
import { InputError } from '../common/errors.js';
import { lettersOf, wordsOfName } from '../labels/words.js';
import { isBlank, type TreeDocument, type TreeNode } from './node.js';
import { templateOf } from './paths.js';
import { collapseSpace, holdsCode, textOf } from './text.js';

type Value = string | number;

interface Request {
  id: string;
  document: TreeDocument;
  values?: Record<string, Value | Value[] | null>;
}

interface Found {
  node: TreeNode;
  label: string;
  /** The value, where it is only a part of the node's text. */
  excerpt?: string;
}

/** How many levels above a node may still say what it is. */
const NEARBY_LEVELS = 3;

/**
 * For each document, the node of each wanted value. Among copies, the one wins whose path holds that label's values
 * most often, then the one whose markup names the label or is a heading, then the first.
 */
export function findValues(requests: Request[]): Found[][] {
  const copies = requests.map(listCopies);
  const keyOf = ({ label, node }: Found): string => `${label} ${templateOf(node)}`;
  const votes = countBy(
    copies.flat().flatMap((found) => [...new Set(found.map(keyOf))]),
    (key) => key,
  );
  return copies.map((values) => {
    const taken = new Set<TreeNode>();
    return values.map((found) => {
      const free = found.filter(({ node }) => !taken.has(node));
      const best = maxBy(free.length ? free : found, (copy) => votes.get(keyOf(copy))! + prominenceOf(copy))!;
      taken.add(best.node);
      return best;
    });
  });
}

function listCopies({ id, document, values = {} }: Request): Found[][] {
  const wanted = Object.entries(values)
    .flatMap(([label, given]) => [given ?? []].flat().map((value) => ({ label, value: collapseSpace(String(value)) })))
    .filter(({ value }) => value);
  if (!wanted.length) return [];
  const texts = readTexts(
    document,
    wanted.reduce((most, { value }) => Math.max(most, value.length), 0),
  );
  const byText = groupBy(texts, ({ text }) => text);
  const byLetters = groupBy(texts, ({ text }) => lettersOf(text) || text);
  const labelOf = new Map<TreeNode, string>();
  return wanted.map(({ label, value }) => {
    const whole = (byText.get(value) ?? byLetters.get(lettersOf(value)) ?? []).map(({ node }): Found => ({
      node,
      label,
    }));
    // A page's title and attributes repeat what it shows, so a part of a shown text is preferred to them.
    const shown = whole.filter(({ node }) => isShown(document, node));
    const parts = shown.length
      ? []
      : texts.filter(({ text }) => hasWords(text, value)).map(({ node }) => ({ node, label, excerpt: value }));
    const found = [shown, parts.filter(({ node }) => isShown(document, node)), whole, parts].find(
      (list) => list.length,
    );
    if (!found)
      throw new InputError(
        `${id}: "${value}", wanted as ${label}, is not in the document. Copy it as it is written there.`,
      );
    const only = found.length === 1 ? found[0]!.node : undefined;
    if (only && (labelOf.get(only) ?? label) !== label) {
      throw new InputError(
        `${id}: ${labelOf.get(only)} and ${label} are in one text, "${textOf(document, only)}", and a node has one label. Want it whole, as one of them.`,
      );
    }
    if (only) labelOf.set(only, label);
    return found;
  });
}

/** The innermost node of each text. Elements much longer than any wanted value are left out. */
function readTexts(document: TreeDocument, longest: number): { node: TreeNode; text: string }[] {
  const lengths = new Float64Array(document.nodes.length);
  const texts: { node: TreeNode; text: string }[] = [];
  for (const node of document.nodes.toReversed()) {
    if (isBlank(node) || holdsCode(document, node) || (node.kind === 'text' && holdsCode(document, node.parent!)))
      continue;
    if (node.kind === 'text') lengths[node.index] = collapseSpace(node.value).length;
    const length = lengths[node.index]!;
    if (node.parent) lengths[node.parent.index]! += length;
    const parts = node.children.filter(({ index }) => lengths[index]);
    if (node.kind === 'attribute') texts.push({ node, text: textOf(document, node) });
    if (parts.length === 1 && parts[0]!.kind === 'text') texts.push({ node, text: textOf(document, node) });
    if (parts.length < 2) continue;
    for (const part of parts) if (part.kind === 'text') texts.push({ node: part, text: textOf(document, part) });
    if (length <= 2 * longest) texts.push({ node, text: textOf(document, node) });
  }
  return texts.sort((a, b) => a.node.end - b.node.end || b.node.index - a.node.index);
}

function hasWords(text: string, value: string): boolean {
  const isJoined = (at: number): boolean => /^(\p{N}{2}|[\p{Ll}\p{Lu}]{2})$/u.test(text.slice(at - 1, at + 1));
  for (let at = text.indexOf(value); at >= 0; at = text.indexOf(value, at + 1)) {
    if (!isJoined(at) && !isJoined(at + value.length)) return true;
  }
  return false;
}

function isShown({ format }: TreeDocument, node: TreeNode): boolean {
  return format === 'xml' || (node.kind !== 'attribute' && node.name !== 'title');
}

/** Less than 1, so that it only breaks ties of votes. */
function prominenceOf({ node, label }: Found): number {
  const wanted = wordsOfName(label);
  let prominence = 0;
  for (let at: TreeNode | null = node, level = 1; at && level <= NEARBY_LEVELS; at = at.parent, level++) {
    const words = wordsOfName([at.name, ...at.attributes.map(({ value }) => value)].join(' '));
    if (words.some((word) => wanted.includes(word))) prominence += 0.2 / level;
    if (/^h[1-6]$/.test(at.name)) prominence += 0.3 / Number(at.name[1]) / level;
  }
  return prominence;
}
