import { afterAll } from '@jest/globals';
import { Renderer, type RendererOptions } from '../../src/render/renderer.js';
import { reportedFields } from '../../src/snapshot/reported-fields.js';
import type { Snapshot, SnapshotField } from '../../src/snapshot/types.js';

/** A renderer that is closed when the test file ends. */
export function sharedRenderer(options: RendererOptions = {}) {
  const renderer = new Renderer({ concurrency: 1, ...options });
  afterAll(() => renderer.close());
  return renderer;
}

export const fieldsOf = (snapshot: Snapshot): SnapshotField[] => reportedFields(snapshot).map(({ field }) => field);
export const namesOf = (snapshot: Snapshot) => fieldsOf(snapshot).map(({ name, id }) => name ?? id);
export const textsOf = (snapshot: Snapshot) => snapshot.states[0]!.texts.map(({ text }) => text.trim());

export function fieldNamed(snapshot: Snapshot, wanted: string): SnapshotField {
  return fieldsOf(snapshot).find(({ name, id }) => (name ?? id) === wanted)!;
}
