import { checkLimit } from '../common/limits.js';
import type { CapturedField, CapturedForm, FrameCapture, FrameSlot } from './frame-capture.js';
import type { Box, ElementAddress, SnapshotNode, SnapshotText } from './types.js';

/** Tells an element from every other in the page, in whichever frame. */
type Handled<T> = Omit<T, 'serial'> & { handle: string };

export type JoinedField = Handled<CapturedField>;
export type JoinedForm = Handled<CapturedForm>;

/** A page with its frames in place. */
export interface JoinedPage {
  nodes: SnapshotNode[];
  texts: SnapshotText[];
  fields: JoinedField[];
  forms: JoinedForm[];
}

/** How a document sits in the page. */
interface Setting extends Pick<ElementAddress, 'path' | 'frames'> {
  x: number;
  y: number;
  node: number;
  form: number;
  handle: string;
}

export function joinFrames(top: FrameCapture): JoinedPage {
  const joiner = new Joiner();
  joiner.add(top, { path: [], frames: [], x: 0, y: 0, node: -1, form: -1, handle: '' });
  checkLimit('pageDepth', depthOf(joiner.page.nodes));
  return joiner.page;
}

/** How many levels deep the nodes go. Parents come first. */
export function depthOf(nodes: SnapshotNode[]): number {
  const depths: number[] = [];
  for (const { parent } of nodes) depths.push((depths[parent] ?? 0) + 1);
  return depths.reduce((deepest, depth) => Math.max(deepest, depth), 0);
}

export function holdsFields({ fields, slots, counts }: FrameCapture): boolean {
  return fields.length + counts.fields > 0 || slots.some(({ content }) => content && holdsFields(content));
}

class Joiner {
  readonly page: JoinedPage = { nodes: [], texts: [], fields: [], forms: [] };
  private readonly counts = { nodes: 0, fields: 0 };
  private order = 0;
  private run = -1;

  add(capture: FrameCapture, setting: Setting): void {
    checkLimit('pageNodes', (this.counts.nodes += capture.counts.nodes));
    checkLimit('pageFields', (this.counts.fields += capture.counts.fields));
    const { nodes, texts, fields } = this.page;
    const firstNode = nodes.length;
    for (const node of capture.nodes)
      nodes.push({ ...node, parent: node.parent < 0 ? setting.node : node.parent + firstNode });
    const forms = capture.forms.map((form) => this.addForm(form, setting));
    const move = (box: Box): Box => ({ ...box, x: box.x + setting.x, y: box.y + setting.y });

    const textIndexes: number[] = [];
    const own: JoinedField[] = [];
    let lastRun: number | undefined;
    for (const item of [...capture.texts, ...capture.fields, ...capture.slots].sort((a, b) => a.order - b.order)) {
      const node = item.node + firstNode;
      if ('run' in item) {
        if (item.run !== lastRun) this.run++;
        lastRun = item.run;
        const lines = item.firstLine &&
          item.lastLine && { firstLine: move(item.firstLine), lastLine: move(item.lastLine) };
        textIndexes.push(texts.length);
        texts.push({ ...item, ...lines, node, box: move(item.box), order: this.order++, run: this.run });
      } else if ('kind' in item) {
        const field = {
          ...placed(item, setting),
          node,
          box: move(item.box),
          order: this.order++,
          form: forms[item.form]!,
        };
        own.push(field);
        fields.push(field);
      } else if (item.content && holdsFields(item.content)) {
        this.add(item.content, { ...settingOf(item, setting), node, form: forms[item.form] ?? setting.form });
        lastRun = undefined;
      }
    }
    for (const field of own) {
      field.links = field.links.map((link) => ({ ...link, texts: link.texts.map((index) => textIndexes[index]!) }));
    }
  }

  /** Fields in a frame with no form or button of their own, as a payment provider's are, belong to the form around it. */
  private addForm(form: CapturedForm, setting: Setting): number {
    if (form.implied && !form.submits.length && setting.form >= 0) return setting.form;
    const submits = form.submits.map((submit) => ({ ...submit, ...addressIn(submit, setting) }));
    return this.page.forms.push({ ...placed(form, setting), submits }) - 1;
  }
}

function addressIn({ path }: ElementAddress, setting: Setting): Pick<ElementAddress, 'path' | 'frames'> {
  return { path: [...setting.path, ...path], frames: setting.frames };
}

function placed<T extends CapturedField | CapturedForm>(item: T, setting: Setting): Handled<T> {
  const { serial, ...rest } = item;
  return { ...rest, ...addressIn(item, setting), handle: `${setting.handle}/${serial}` };
}

function settingOf(slot: FrameSlot, outer: Setting): Omit<Setting, 'node' | 'form'> {
  return {
    path: [...outer.path, ...slot.path, { kind: 'frame', xpath: slot.xpath }],
    frames: [...outer.frames, slot.selector],
    x: outer.x + slot.x,
    y: outer.y + slot.y,
    handle: `${outer.handle}/${slot.serial}`,
  };
}
