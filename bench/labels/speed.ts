import { statSync } from 'node:fs';
import { packagePath } from '../../src/common/package-path.js';
import type { LabelModel } from '../../src/labels/model.js';
import type { Example } from '../../src/labels/types.js';
import { Renderer } from '../../src/render/renderer.js';
import type { Snapshot } from '../../src/snapshot/types.js';
import { medianSeconds, report, timed } from '../support.js';

// The built code is timed: tsx names every closure as it is made, which slows the sources down.
const { labelSnapshot }: typeof import('../../src/labels/label-snapshot.js') = await import(
  packagePath('dist/labels/label-snapshot.js')
);
const { trainLabels }: typeof import('../../src/labels/train.js') = await import(packagePath('dist/labels/train.js'));

async function longForms(sizes: number[]): Promise<Snapshot[]> {
  const renderer = new Renderer({});
  const rowsOf = (size: number): string =>
    Array.from({ length: size }, (_, row) => `<tr><td>Question ${row}<td><input name="q${row}">`).join('');
  try {
    return await Promise.all(
      sizes.map((size) => renderer.render({ html: `<form><table>${rowsOf(size)}</table></form>` }, { explore: false })),
    );
  } finally {
    await renderer.close();
  }
}

/** The first pages that together hold so many forms. */
function firstForms(examples: Example[], forms: number): Example[] {
  let count = 0;
  return examples.filter(({ snapshot }) => (count += snapshot.forms.length) - snapshot.forms.length < forms);
}

export async function reportSpeed(
  model: LabelModel,
  modelPath: string,
  train: Example[],
  dev: Example[],
): Promise<void> {
  const labelAll = (): number => dev.reduce((fields, { snapshot }) => fields + labelSnapshot(snapshot, model).size, 0);
  const fields = labelAll();
  const perSecond = fields / (await medianSeconds(5, labelAll));
  const [short, long] = await longForms([200, 2000]);
  // Ten short forms a run, so that both sides meet the garbage collector alike.
  const tenShort = (): unknown => Array.from({ length: 10 }, () => labelSnapshot(short!, model).size);
  const growth =
    (10 * (await medianSeconds(9, () => labelSnapshot(long!, model)))) / (await medianSeconds(9, tenShort));
  const forms = firstForms(train, 300);
  const secondsToTrain = async (options: Parameters<typeof trainLabels>[1]): Promise<string> =>
    (await timed(() => trainLabels(forms, options))).seconds.toFixed(1);
  report(
    'Speed and size, on one core',
    ['', 'measured', 'target'],
    [
      ['Fields labelled a second', Math.round(perSecond), '≥ 5,000'],
      ['Time for 2,000 fields over time for 200', growth.toFixed(1), '≤ 12'],
      ['Seconds to train on 300 forms, building on the shipped model', await secondsToTrain({ base: model }), '≤ 10'],
      ['Seconds to train on 300 forms, from nothing', await secondsToTrain({}), '≤ 10'],
      ['Seconds to train LabelEx on 300 forms', await secondsToTrain({ algorithm: 'labelex' }), '≤ 10'],
      ['Shipped model, in MB', (statSync(modelPath).size / 1e6).toFixed(2), '≤ 2'],
    ],
  );
}
