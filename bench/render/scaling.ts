// How the time for a page, from markup to labels and types in a warm process, grows with its fields and its nodes.
import { Extractor } from '../../src/pipeline/extractor.js';
import { medianSeconds } from '../support.js';

const REPEATS = 5;

function times(count: number, part: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => part(index)).join('');
}

function formOf(fields: number): string {
  const control = (index: number): string =>
    [
      `<input name="f${index}">`,
      `<select name="f${index}"><option>A<option>B</select>`,
      `<input type="checkbox" name="f${index}">`,
    ][index % 3]!;
  return `<form><table>${times(fields, (index) => `<tr><td>Question ${index}<td>${control(index)}`)}</table></form>`;
}

/** Each paragraph is five nodes. */
function pageOf(nodes: number): string {
  return formOf(10) + times(nodes / 5, (index) => `<p>Item ${index} <a href="#">link</a> and more</p>`);
}

export async function scalingRows(): Promise<string[][]> {
  const extractor = new Extractor();
  const median = async (html: string): Promise<number> =>
    1000 * (await medianSeconds(REPEATS, () => extractor.extract({ html })));
  const rows: string[][] = [];
  const pairs = [
    ['200 and 2,000 fields', formOf(200), formOf(2000)],
    ['10,000 and 100,000 nodes', pageOf(10_000), pageOf(100_000)],
  ] as const;
  try {
    for (const [what, ...pages] of pairs) {
      for (const [kind, script] of [
        ['', ''],
        [', scripted', '<script></script>'],
      ]) {
        const [small, large] = [await median(pages[0] + script), await median(pages[1] + script)];
        rows.push([
          what + kind,
          `${small.toFixed(0)} ms`,
          `${large.toFixed(0)} ms`,
          `${(large / small).toFixed(1)}×`,
          '≤ 12×',
        ]);
      }
    }
    return rows;
  } finally {
    await extractor.close();
  }
}
