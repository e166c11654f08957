import { afterAll } from '@jest/globals';
import { packagePath } from '../../src/common/package-path.js';
import { labelSnapshot, type LabelOptions } from '../../src/labels/label-snapshot.js';
import type { LabelModel } from '../../src/labels/model.js';
import type { Answer, Example, Mapping } from '../../src/labels/types.js';
import { readModel } from '../../src/pipeline/model-file.js';
import { Renderer } from '../../src/render/renderer.js';
import { reportedFields } from '../../src/snapshot/reported-fields.js';
import type { Snapshot } from '../../src/snapshot/types.js';

export const shipped = (await readModel(packagePath('models/generic.labels.model'), 'LABELS')).data;

export const renderer = new Renderer({});
afterAll(() => renderer.close());

export function render(body: string) {
  return renderer.render({ html: `<!doctype html><meta charset="utf-8">${body}` }, { explore: false });
}

/** The mappings by the fields' names. */
export function mappingsOf(
  snapshot: Snapshot,
  model: LabelModel = shipped,
  options?: LabelOptions,
): Record<string, Mapping> {
  const mappings = labelSnapshot(snapshot, model, options);
  return Object.fromEntries(
    reportedFields(snapshot).map(({ field }) => [field.name, mappings.get(field.fingerprint)!]),
  );
}

export function labelsOf(...args: Parameters<typeof mappingsOf>) {
  return Object.values(mappingsOf(...args)).map(({ label }) => label);
}

/** `answers` are those of the page's fields, in order. */
export async function exampleOf(body: string, answers: Answer[] = [], site = 'example.com'): Promise<Example> {
  const snapshot = await render(body);
  const fields = reportedFields(snapshot);
  return {
    snapshot,
    site,
    answers: new Map(answers.map((answer, index) => [fields[index]!.field.fingerprint, answer])),
  };
}
