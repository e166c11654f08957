// The ways in which a generated form sets its captions. In several, CSS puts them where the markup doesn't.
import { itemsOf, plainBox, type Item } from './items.js';
import type { Sheet } from './sheet.js';
import * as words from './wording.js';

const div = (style: string, content: string): string => `<div style="${style}">${content}</div>`;
const hintOf = ({ hint }: Item): string => (hint ? `<div class="h">${hint}</div>` : '');

function columns(sheet: Sheet, cells: string[], gap: number, most: number): string {
  const count = sheet.dice.between(1, most);
  if (count === 1) return cells.map((cell) => div(`margin-bottom:${gap}px`, cell)).join('');
  const grid = `display:grid;justify-content:start;grid-template-columns:repeat(${count},auto);gap:${gap}px ${sheet.dice.between(12, 40)}px`;
  return div(grid, cells.map((cell) => div('', cell)).join(''));
}

function above(sheet: Sheet): string {
  const { dice } = sheet;
  const near = dice.between(0, dice.pick([8, 8, 8, 36]));
  const gap = near + dice.between(4, 22);
  const hintComesFirst = dice.chance(0.65);
  const markup = dice.weighted({ wrapped: 4, flat: 3, reversed: 2 });
  const wrapsBody = dice.chance(0.5);
  const cells = itemsOf(sheet, dice.pick([0, 0.3, 0.6])).map((item) => {
    const margin = `display:block;margin:${markup === 'flat' ? gap : 0}px 0 ${near}px`;
    const caption = item.caption ? sheet.caption(item.caption, margin) : div(margin, '');
    const body = wrapsBody || markup === 'reversed' ? div('', item.body) : item.body;
    const pieces = hintComesFirst ? [caption, hintOf(item), body] : [caption, body, hintOf(item)];
    return markup === 'reversed'
      ? div('display:flex;flex-direction:column-reverse', pieces.reverse().join(''))
      : pieces.join('');
  });
  return markup === 'flat' ? cells.join('') : columns(sheet, cells, gap, dice.pick([1, 3]));
}

function beside(sheet: Sheet): string {
  const { dice } = sheet;
  const [width, gap] = [dice.between(120, 260), dice.between(4, 20)];
  const look = `width:${width}px;padding-inline-end:10px;text-align:${dice.pick(['start', 'start', 'end'])}`;
  const align = dice.pick(['center', 'baseline', 'start']);
  const hintPlace = dice.pick(['under caption', 'under box', 'over box']);
  const rows = itemsOf(sheet, dice.pick([0, 0.3, 0.6])).map((item) => ({
    head:
      (item.caption ? sheet.caption(item.caption, 'display:block') : '') +
      (hintPlace === 'under caption' ? hintOf(item) : ''),
    body: (hintPlace === 'over box' ? hintOf(item) : '') + item.body + (hintPlace === 'under box' ? hintOf(item) : ''),
  }));
  const cell = dice.pick(['td', 'td', 'th']);
  const each = (make: (head: string, body: string) => string): string[] =>
    rows.map(({ head, body }) => make(head, body));
  const grid = `display:grid;justify-content:start;align-items:${align};gap:${gap}px 14px;grid-template-columns:`;
  return dice.pick([
    () => `<table>${each((head, body) => `<tr><${cell} style="${look}">${head}<td>${body}`).join('')}</table>`,
    () =>
      columns(
        sheet,
        each((head, body) => div(`display:flex;align-items:${align}`, div(look, head) + div('', body))),
        gap,
        2,
      ),
    () => each((head, body) => div(`margin:${gap}px 0`, div(`display:inline-block;${look}`, head) + body)).join(''),
    () =>
      div(
        `${grid}repeat(${dice.pick([2, 2, 4])},auto)`,
        each((head, body) => div(look, head) + div('', body)).join(''),
      ),
    () =>
      `<dl style="${grid}auto auto">${each((head, body) => `<dt style="${look}">${head}<dd>${body}`).join('')}</dl>`,
    () =>
      each((head, body) =>
        div(
          `display:flex;flex-direction:row-reverse;justify-content:flex-end;margin:${gap}px 0`,
          div('', body) + div(look, head),
        ),
      ).join(''),
  ])();
}

/** Captions under their boxes, or after them. */
function trailing(sheet: Sheet): string {
  const { dice } = sheet;
  const [near, gap] = [dice.between(0, 5), dice.between(16, 34)];
  const items = dice.times(2, 8, () => plainBox(sheet, 0));
  const shape = dice.weighted({ under: 4, flat: 2, reversed: 1, after: 2, rows: 2 });
  const under = (caption: string, margin = 0): string =>
    sheet.caption(caption, `display:block;margin:${near}px 0 ${margin}px`);
  if (shape === 'flat') return items.map(({ caption, body }) => body + under(caption!, gap)).join('');
  if (shape === 'rows') return inRows(sheet, items, true);
  const cells = items.map(({ caption, body }) => {
    if (shape === 'after') return `${body} ${sheet.caption(caption!, 'display:inline')}`;
    return shape === 'under'
      ? body + under(caption!)
      : div('display:flex;flex-direction:column-reverse', under(caption!) + body);
  });
  return columns(sheet, cells, gap, shape === 'after' ? 1 : 3);
}

/** A row of captions and a row of boxes, in turn. */
function inRows(
  sheet: Sheet,
  items = sheet.dice.times(2, 8, () => plainBox(sheet, 0.1)),
  captionsFollow = false,
): string {
  const { dice } = sheet;
  const [count, gap] = [dice.between(2, 3), dice.between(12, 26)];
  const isTable = dice.chance(0.6);
  const line = (cells: string[], top: number): string =>
    isTable
      ? `<tr>${cells.map((cell) => `<td style="padding:${top}px 14px 0 0">${cell}`).join('')}`
      : div(
          `display:flex;margin-top:${top}px`,
          cells.map((cell) => div(`width:${sheet.fieldWidth + gap}px`, cell)).join(''),
        );
  let html = '';
  for (let start = 0; start < items.length; start += count) {
    const some = items.slice(start, start + count);
    const lines = [some.map(({ caption }) => sheet.caption(caption!)), some.map(({ body }) => body)];
    if (captionsFollow) lines.reverse();
    html += line(lines[0]!, gap) + line(lines[1]!, 2);
  }
  return isTable ? `<table>${html}</table>` : html;
}

/** Every caption and box is placed by CSS, and the markup is in no useful order. */
function scattered(sheet: Sheet): string {
  const { dice } = sheet;
  const items = dice.times(3, 7, () => plainBox(sheet, 0.1)).filter(({ body }) => !body.startsWith('<textarea'));
  const [isBeside, isAbsolute] = [dice.chance(0.6), dice.chance(0.5)];
  const [indent, pitch, across] = [dice.between(190, 260), dice.between(46, 60), isBeside ? 1 : dice.between(1, 2)];
  const place = (index: number, isBox: boolean): string => {
    const [row, column] = [Math.floor(index / across), index % across];
    if (!isAbsolute) {
      return isBeside
        ? `grid-area:${row + 1}/${1 + +isBox}`
        : `grid-area:${2 * row + 1 + +isBox}/${column + 1};margin-bottom:${isBox ? 14 : 0}px`;
    }
    const [x, y] = isBeside
      ? [isBox ? indent : 0, row * pitch + (isBox ? 0 : 5)]
      : [column * 370, row * (pitch + 32) + (isBox ? 26 : 0)];
    return `position:absolute;inset-inline-start:${x}px;top:${y}px`;
  };
  const captions = items.map(({ caption }, index) => sheet.caption(caption!, place(index, false)));
  const boxes = items.map(({ body }, index) => body.replace('style="', `style="${place(index, true)};`));
  const pieces = dice.pick([
    [...captions, ...boxes],
    [...captions, ...dice.shuffle(boxes)],
    [...dice.shuffle(boxes), ...captions],
    dice.shuffle([...captions, ...boxes]),
    dice.shuffle(captions).flatMap((caption, index) => [caption, boxes[index]!]),
  ]);
  const frame = `position:relative;height:${items.length * (pitch + (isBeside ? 0 : 32))}px`;
  return div(
    isAbsolute
      ? frame
      : `display:grid;justify-content:start;align-items:center;gap:${isBeside ? pitch - 40 : 3}px 16px`,
    pieces.join(''),
  );
}

function floating(sheet: Sheet): string {
  const { dice } = sheet;
  const [top, comesFirst] = [dice.pick([-9, 3, 14, 16]), dice.chance(0.4)];
  const cells = dice.times(2, 6, () => {
    const { caption, body } = plainBox(sheet, 0);
    const over = sheet.caption(caption!, `position:absolute;inset-inline-start:12px;top:${top}px;white-space:nowrap`);
    const box = body.replace('style="', 'style="padding:20px 12px 8px;');
    const hint = dice.chance(0.15) ? `<div class="h">${dice.pick(words.HINTS)}</div>` : '';
    return div('position:relative', comesFirst ? over + box : box + over) + hint;
  });
  return columns(sheet, cells, dice.between(8, 24), 2);
}

/** Each label is inside its field. */
function internal(sheet: Sheet): string {
  const { dice } = sheet;
  const [asValue, selectChance] = [dice.chance(0.3), dice.pick([0.1, 0.5, 0.9])];
  const cells = dice.times(1, 6, () => {
    const caption = sheet.newCaption();
    if (!dice.chance(selectChance))
      return sheet.control({ label: caption }, asValue ? { value: caption } : { inside: caption });
    const inside = dice.pick([
      caption,
      caption,
      `- ${caption} -`,
      `Select ${caption.toLowerCase()}`,
      `Choose a ${caption.toLowerCase()}…`,
      `${caption} (any)`,
    ]);
    return sheet.control({ label: inside }, { kind: 'select', inside });
  });
  if (dice.chance(0.4)) return `${cells.join(' ')} <button>${dice.pick(words.SUBMITS)}</button>`;
  return columns(sheet, cells, dice.between(4, 18), 3);
}

/** Column headers over rows of boxes or choices, with or without a caption for each row. */
function matrix(sheet: Sheet): string {
  const { dice } = sheet;
  const kind = dice.weighted({ text: 5, radio: 4, checkbox: 1 });
  const heads = kind === 'text' ? dice.times(2, 4, () => sheet.newCaption()) : dice.pick(words.SCALES);
  const kinds = heads.map(() => (kind === 'text' && dice.chance(0.2) ? 'select' : kind));
  const rowHead = kind === 'text' ? dice.weighted({ none: 4, number: 1, caption: 2 }) : 'caption';
  const width = dice.between(70, 170);
  const rows = dice.times(2, 6, (index) => {
    const [group, name] = [
      rowHead === 'caption' ? sheet.newCaption() : null,
      kind === 'radio' ? sheet.newName() : undefined,
    ];
    const cells = heads.map((label, column) => sheet.control({ label, group }, { kind: kinds[column], name, width }));
    return rowHead === 'none' ? cells : [group ?? `${index + 1}.`, ...cells];
  });
  const top = rowHead === 'none' ? heads : [dice.pick(['', '', 'Item']), ...heads];
  const align = (column: number): string => `text-align:${kind === 'text' || column === 0 ? 'start' : 'center'}`;
  if (dice.chance(0.6)) {
    const [headTag, sideTag] = [dice.pick(['th', 'th', 'td']), rowHead === 'caption' ? dice.pick(['th', 'td']) : 'td'];
    const body = rows.map(
      (cells) => `<tr>${cells.map((cell, at) => `<${at ? 'td' : sideTag} style="${align(at)}">${cell}`).join('')}`,
    );
    return `<table><tr>${top.map((head) => `<${headTag} class="c">${head}`).join('')}${body.join('')}</table>`;
  }
  const tracks = top.map((_, at) => (at === 0 && rowHead === 'caption' ? '230px' : `${width + 10}px`)).join(' ');
  const grid = `display:grid;align-items:center;grid-template-columns:${tracks};gap:${dice.between(4, 16)}px`;
  const lines = [top.map((head) => `<span class="c">${head}</span>`), ...rows].map((cells) =>
    cells.map((cell, at) => div(align(at), cell)).join(''),
  );
  return dice.chance(0.5)
    ? div(grid, lines.join(''))
    : lines.map((line) => div(`${grid};margin-bottom:8px`, line)).join('');
}

export const ARRANGEMENTS = { above, beside, trailing, inRows, scattered, floating, internal, matrix };
