import { LIMITS } from '../../common/limits.js';
import type { FrameCapture } from '../../snapshot/frame-capture.js';
import type { SnapshotNode } from '../../snapshot/types.js';
import { Addresses } from './addresses.js';
import { describeField } from './describe-field.js';
import { describeForm } from './describe-form.js';
import { describeFrame, placeOf } from './describe-frame.js';
import { attribute, serialOf } from './dom.js';
import type { Entry } from './flat-tree.js';
import { groupForms, ownerOf } from './group-forms.js';
import { linksOf } from './links.js';
import { nearbyTexts } from './nearby-texts.js';
import type { Survey } from './survey.js';
import { echoRemover, type Scrub } from './typed-values.js';

export interface CaptureOptions {
  /** Whether a person may have typed into the page. */
  inUse: boolean;
}

type Contents = Pick<FrameCapture, 'nodes' | 'texts' | 'fields' | 'forms' | 'slots'>;

const NO_CONTENTS: Contents = { nodes: [], texts: [], fields: [], forms: [], slots: [] };

/** Describes this document alone, leaving a slot for each frame in it. */
export function captureFrame(seen: Survey, { inUse }: CaptureOptions): FrameCapture {
  const counts = { nodes: seen.tree.nodeCount, fields: seen.controls.length };
  const isOverLimit = counts.fields > LIMITS.pageFields.max || counts.nodes > LIMITS.pageNodes.max;
  const scrub: Scrub = inUse ? echoRemover(seen.tree.entries) : (text) => text;
  const root = document.scrollingElement ?? document.documentElement;
  return {
    place: placeOf(window),
    url: location.href,
    title: scrub(document.title),
    lang: document.documentElement?.lang ?? '',
    width: root?.scrollWidth ?? 0,
    height: root?.scrollHeight ?? 0,
    counts,
    ...(isOverLimit ? NO_CONTENTS : contentsOf(seen, inUse, scrub)),
  };
}

function contentsOf(seen: Survey, inUse: boolean, scrub: Scrub): Contents {
  const { tree, sight, controls, frames } = seen;
  const addresses = new Addresses();
  const links = controls.map((control) => linksOf(control, seen));
  const anchors = [...controls, ...frames.map((entry) => ({ entry, box: sight.boxOf(entry) }))];
  anchors.sort((a, b) => a.entry.order - b.entry.order);
  const placed = nearbyTexts(anchors, new Set(links.flat().flatMap(({ pieces }) => pieces)), seen);
  const textIndexes = new Map(placed.map(({ piece }, index) => [piece, index]));
  const nodes = indexAncestors([...anchors.map(({ entry }) => entry), ...placed.map(({ piece }) => piece.holder)]);
  const framing = frames.flatMap((frame) => ownerOf(frame) ?? []);
  const groups = groupForms(controls, tree, sight, framing);
  const formIndexes = new Map(groups.flatMap((group, index) => group.controls.map((control) => [control, index])));

  return {
    nodes: [...nodes.keys()].map((entry) => describeNode(entry, nodes)),
    texts: placed.map(({ piece: { text, holder, order, run }, look }) => ({
      text: scrub(text),
      node: nodes.get(holder)!,
      order,
      run,
      ...look,
    })),
    fields: controls.map((control, index) => ({
      ...addresses.of(control.entry.element),
      ...describeField(control.entry, inUse, scrub),
      serial: serialOf(control.entry.element),
      form: formIndexes.get(control)!,
      node: nodes.get(control.entry)!,
      order: control.entry.order,
      box: control.box,
      links: links[index]!.map(({ via, text, pieces }) => ({
        via,
        text: scrub(text),
        texts: pieces.flatMap((piece) => textIndexes.get(piece) ?? []),
      })),
    })),
    forms: groups.map((group) => describeForm(group, addresses, scrub)),
    slots: frames.map((entry) => ({
      ...addresses.of(entry.element),
      ...describeFrame(entry, sight),
      form: groups.findIndex(({ element }) => element === ownerOf(entry)),
      node: nodes.get(entry)!,
    })),
  };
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
