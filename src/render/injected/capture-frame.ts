import { LIMITS } from '../../common/limits.js';
import type { CapturedField, CapturedForm, FrameCapture, FrameSlot } from '../../snapshot/frame-capture.js';
import type { DeclaredLink, SnapshotNode } from '../../snapshot/types.js';
import { Addresses } from './addresses.js';
import { describeField } from './describe-field.js';
import { describeForm } from './describe-form.js';
import { attribute, referencedBy, serialOf, wordsIn } from './dom.js';
import { findFields, type Control } from './find-fields.js';
import { contains, FlatTree, type Entry, type Piece } from './flat-tree.js';
import { groupForms, ownerOf } from './group-forms.js';
import { nearbyTexts } from './nearby-texts.js';
import { Sight } from './sight.js';
import { echoRemover } from './typed-values.js';

export interface CaptureOptions {
  /** Whether a person may have typed into the page. */
  inUse?: boolean;
}

/** One look at the document: its elements, what of them can be seen, and its fields. */
export interface Survey {
  tree: FlatTree;
  sight: Sight;
  controls: Control[];
  parts: Set<Entry>;
  frames: Entry[];
}

export function survey(): Survey {
  const tree = new FlatTree();
  const sight = new Sight();
  const frames = tree.entries.filter((entry) => /^i?frame$/.test(entry.tag) && sight.isSeen(entry));
  return { tree, sight, frames, ...findFields(tree, sight) };
}

/** Describes this document alone, leaving a slot for each frame in it. */
export function captureFrame({ inUse = true }: CaptureOptions = {}, seen: Survey = survey()): FrameCapture {
  const { tree, sight, parts, frames } = seen;
  const counts = { nodes: tree.nodeCount, fields: seen.controls.length };
  const controls = counts.fields > LIMITS.pageFields.max ? [] : seen.controls;
  const scrub = inUse ? echoRemover(tree.entries) : (text: string) => text;
  const addresses = new Addresses();

  const links = new Map(controls.map((control) => [control, linksOf(control, tree)]));
  const linked = new Set([...links.values()].flat().flatMap(({ pieces }) => pieces));
  const anchors = [...controls, ...frames.map((entry) => ({ entry, box: sight.boxOf(entry) }))];
  anchors.sort((a, b) => a.entry.order - b.entry.order);
  const placed = nearbyTexts(anchors, linked, parts, tree, sight);
  const textIndexes = new Map(placed.map(({ piece }, index) => [piece, index]));
  const nodeIndexes = indexAncestors([
    ...anchors.map(({ entry }) => entry),
    ...placed.map(({ piece }) => piece.holder),
  ]);

  const groups = groupForms(
    controls,
    tree,
    sight,
    frames.flatMap((frame) => ownerOf(frame) ?? []),
  );
  const formIndexes = new Map(groups.flatMap((group, index) => group.controls.map((control) => [control, index])));
  const forms: CapturedForm[] = groups.map((group) => describeForm(group, addresses));

  const fields = controls.map((control): CapturedField => ({
    ...addresses.of(control.entry.element),
    ...describeField(control.entry, inUse),
    serial: serialOf(control.entry.element),
    form: formIndexes.get(control)!,
    node: nodeIndexes.get(control.entry)!,
    order: control.entry.order,
    box: control.box,
    links: links.get(control)!.map(({ via, element, pieces }) => ({
      via,
      text: scrub(
        parts.size && pieces.some(({ holder }) => parts.has(holder)) ? captionIn(pieces, parts) : wordsIn(element),
      ),
      texts: pieces.flatMap((piece) => textIndexes.get(piece) ?? []),
    })),
  }));

  const slots = frames.map((entry): FrameSlot => {
    const frame = entry.element as HTMLIFrameElement;
    const { x, y } = sight.boxOf(entry);
    const inset = (side: 'Left' | 'Top'): number =>
      frame[`client${side}`] + (Math.round(parseFloat(entry.style[`padding${side}`])) || 0);
    return {
      ...addresses.of(frame),
      serial: serialOf(frame),
      position: positionAmong(window, frame.contentWindow),
      source: frame.src,
      form: groups.findIndex(({ element }) => element === ownerOf(entry)),
      node: nodeIndexes.get(entry)!,
      order: entry.order,
      x: x + inset('Left'),
      y: y + inset('Top'),
    };
  });

  const root = document.scrollingElement ?? document.documentElement;
  return {
    place: placeOf(window),
    url: location.href,
    title: scrub(document.title),
    lang: document.documentElement?.lang ?? '',
    width: root?.scrollWidth ?? 0,
    height: root?.scrollHeight ?? 0,
    counts,
    nodes: [...nodeIndexes.keys()].map((entry) => describeNode(entry, nodeIndexes)),
    texts: placed.map(({ piece: { text, holder, order, run }, look }) => ({
      text: scrub(text),
      node: nodeIndexes.get(holder)!,
      order,
      run,
      ...look,
    })),
    fields,
    forms,
    slots,
  };
}

interface Link {
  via: DeclaredLink['via'];
  element: Element;
  pieces: Piece[];
}

function linksOf({ entry, labels }: Control, tree: FlatTree): Link[] {
  const link = (via: Link['via'], element: Element): Link => {
    const target = tree.entryOf(element);
    return { via, element, pieces: target ? tree.piecesIn(target) : [] };
  };
  const named = (via: 'aria-labelledby' | 'aria-describedby'): Link[] =>
    referencedBy(entry.element, via).flatMap((element) => (element === entry.element ? [] : link(via, element)));
  const viaOf = (label: Entry): Link['via'] =>
    !attribute(label.element, 'for') && contains(label, entry) ? 'wrap' : 'for';
  return [
    ...named('aria-labelledby'),
    ...labels.map((label) => link(viaOf(label), label.element)),
    ...named('aria-describedby'),
  ];
}

/** The text of a label that holds a widget, without the widget's own. */
function captionIn(pieces: Piece[], parts: Set<Entry>): string {
  const own = pieces.filter(({ holder }) => !parts.has(holder));
  return own.map(({ text }) => text.trim()).join(' ');
}

/** Numbers the entries and all their ancestors in document order. */
function indexAncestors(entries: Entry[]): Map<Entry, number> {
  const kept = new Set<Entry>();
  for (const entry of entries) {
    for (let outer: Entry | undefined = entry; outer && !kept.has(outer); outer = outer.parent) kept.add(outer);
  }
  return new Map([...kept].sort((a, b) => a.index - b.index).map((entry, index) => [entry, index]));
}

function describeNode(
  { parent, tag, display, role, element, style }: Entry,
  indexes: Map<Entry, number>,
): SnapshotNode {
  const { position } = style;
  return {
    parent: parent ? indexes.get(parent)! : -1,
    tag: tag.toLowerCase(),
    display,
    position: position === 'absolute' || position === 'fixed' ? position : undefined,
    role,
    id: attribute(element, 'id') || undefined,
    className: attribute(element, 'class')?.trim() || undefined,
  };
}

/** A frame inside a shadow root is not among its parent's `frames`, and gets -1. */
function positionAmong(parent: Window, child: Window | null): number {
  for (let index = 0; index < parent.length; index++) if (parent[index] === child) return index;
  return -1;
}

function placeOf(frame: Window): number[] {
  return frame.parent === frame ? [] : [...placeOf(frame.parent), positionAmong(frame.parent, frame)];
}
