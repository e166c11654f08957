import type { ElementAddress, SnapshotField, SnapshotForm, SnapshotNode, SnapshotText } from './types.js';

/** Names an element for as long as its document lives. */
interface Serial {
  serial: number;
}

export type CapturedField = Omit<SnapshotField, 'fingerprint'> & Serial;
export type CapturedForm = Omit<SnapshotForm, 'fingerprint'> & Serial;

/** Where a frame's own capture goes in its parent's. */
export interface FrameSlot extends ElementAddress, Serial {
  /** Its index in the parent's `window.frames`; -1 inside a shadow root. */
  position: number;
  source: string;
  /** The form that it lies in, or -1. */
  form: number;
  node: number;
  order: number;
  /** The corner of its content. */
  x: number;
  y: number;
  /** Filled in by the driver. */
  content?: FrameCapture;
}

/** What the in-page script saw of one document. Indexes and coordinates are its own. */
export interface FrameCapture {
  /** The `position` of each frame on the way from the top document to this one. */
  place: number[];
  url: string;
  title: string;
  lang: string;
  width: number;
  height: number;
  counts: { nodes: number; fields: number };
  nodes: SnapshotNode[];
  texts: SnapshotText[];
  fields: CapturedField[];
  forms: CapturedForm[];
  slots: FrameSlot[];
}
