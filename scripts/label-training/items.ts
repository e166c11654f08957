// What a generated form asks: single boxes, sets of choices, and values in several parts.
import type { Sheet } from './sheet.js';
import * as words from './wording.js';

export interface Item {
  /** Absent where the controls speak for themselves. */
  caption?: string;
  body: string;
  hint?: string;
}

const row = (cells: string[], gap: number, align = 'center'): string =>
  `<div style="display:flex;gap:${gap}px;align-items:${align}">${cells.join('')}</div>`;

/** A box with nothing beside it. */
export function plainBox(sheet: Sheet, exampleChance: number): Item {
  const { dice } = sheet;
  const caption = sheet.newCaption();
  const kind = dice.weighted({ text: 14, select: 5, textarea: 1 });
  const prompt = dice.pick([undefined, undefined, '', 'Please select', 'Any', '-- Choose --', 'All']);
  const inside = kind === 'select' ? prompt : dice.chance(exampleChance) ? dice.pick(words.EXAMPLES) : undefined;
  const value = dice.chance(0.05) ? dice.pick([...words.VALUES, '1', '0', '100']) : undefined;
  return { caption, body: sheet.control({ label: caption }, { kind, inside, value }) };
}

function adornedBox(sheet: Sheet): Item {
  const { dice } = sheet;
  const caption = sheet.newCaption();
  const control = sheet.control({ label: caption }, { width: dice.between(60, 220) });
  const addOn = (text: string): string => `<span style="padding:0 ${dice.between(0, 10)}px">${text}</span>`;
  const action = dice.pick(words.ACTIONS);
  const cells = dice.pick([
    [addOn(dice.pick(words.PREFIXES)), control],
    [control, addOn(dice.pick(words.SUFFIXES))],
    [control, addOn(dice.pick(words.SUFFIXES))],
    [addOn(dice.pick(words.PREFIXES)), control, addOn(dice.pick(words.SUFFIXES))],
    [control, dice.pick([`<button type="button">${action}</button>`, `<a href="#">${action}</a>`])],
    [control, `<span class="h">${dice.pick(words.HINTS)}</span>`],
  ]);
  return { caption, body: dice.chance(0.5) ? row(cells, dice.between(0, 8)) : cells.join(' ') };
}

function choices(sheet: Sheet): Item {
  const { dice } = sheet;
  const caption = words.questionOf(dice, sheet.rightToLeft);
  const kind = dice.weighted({ radio: 2, checkbox: 1 });
  const name = kind === 'radio' || dice.chance(0.5) ? sheet.newName() : undefined;
  const labels =
    kind === 'radio' && dice.chance(0.4)
      ? dice.pick(words.SCALES)
      : dice.shuffle(words.VALUES).slice(0, dice.between(2, 5));
  const shape = dice.weighted({
    inline: 5,
    lines: 3,
    blocks: 5,
    described: 2,
    counted: 1,
    before: 2,
    over: 1,
    under: 1,
  });
  const space = dice.between(10, 28);
  const cells = labels.map((label) => {
    const control = sheet.control({ label, group: caption }, { kind, name });
    return {
      inline: `${control} ${label} &nbsp; `,
      lines: `${control} ${label}<br>`,
      blocks: row([control, `<span>${label}</span>`], space / 3),
      described: row(
        [control, `<div><div>${label}</div><div class="h">${dice.pick(words.HINTS)}</div></div>`],
        8,
        'start',
      ),
      counted: `<div>${control} ${label}<div>${dice.pick(['', '$'])}${dice.between(1, 99)}</div></div>`,
      before:
        space % 2
          ? `${label} ${control}<i style="margin-left:${space}px"></i>`
          : `<span style="margin-inline-end:${space}px">${label} ${control}</span>`,
      over: `<div style="display:inline-block;text-align:center;margin-right:${space}px">${label}<br>${control}</div>`,
      under: `<div style="display:inline-block;text-align:center;margin-right:${space}px">${control}<br>${label}</div>`,
    }[shape];
  });
  return { caption, body: cells.join('') };
}

function statement(sheet: Sheet): Item {
  const { dice } = sheet;
  const text = sheet.rightToLeft || dice.chance(0.2) ? sheet.newCaption() : dice.pick(words.STATEMENTS);
  const control = sheet.control({ label: text.replace(/<.*?>/g, '') }, { kind: 'checkbox' });
  const asSwitch = `<div style="display:flex;justify-content:space-between;width:${dice.between(300, 520)}px"><span>${text}</span>${control}</div>`;
  return {
    body: dice.pick([
      `${control} ${text}`,
      `${control} <span>${text}</span>`,
      row([control, `<div>${text}</div>`], dice.between(4, 30)),
      asSwitch,
    ]),
  };
}

function compound(sheet: Sheet): Item {
  const { dice } = sheet;
  const shape = dice.weighted({ over: 3, under: 2, before: 2, inside: 3, stacked: 1, suffix: 3 });
  const { wholes, parts } = dice.pick(shape === 'suffix' ? words.SUFFIXED_COMPOUNDS : words.COMPOUNDS);
  const caption = dice.pick(wholes);
  const [kind, width] = [dice.weighted({ text: 3, select: 2 }), dice.between(50, 110)];
  const stem = dice.chance(0.5) ? sheet.newName() : undefined;
  const cells = dice.pick(parts).map((label, index) => {
    const inside = shape === 'inside' || shape === 'stacked' ? label : kind === 'select' ? '' : undefined;
    const control = sheet.control({ label, group: caption }, { kind, width, inside, name: stem && `${stem}_${index}` });
    return {
      over: `<div><div class="s">${label}</div>${control}</div>`,
      under: `<div>${control}<div class="s">${label}</div></div>`,
      before: `${label} ${control} `,
      inside: `${control} `,
      stacked: `<div>${control}</div>`,
      suffix: width % 2 ? `${control}${label} ` : `${control} <span>${label}</span> `,
    }[shape];
  });
  return { caption, body: shape === 'over' || shape === 'under' ? row(cells, dice.between(6, 20)) : cells.join('') };
}

/** Boxes that share one label, side by side or, like the lines of an address, one under another. */
function splitValue(sheet: Sheet): Item {
  const { dice } = sheet;
  const isStacked = dice.chance(0.15);
  const caption = isStacked ? dice.pick(['Address', 'Street address', 'Adresse']) : dice.pick(words.SPLIT_VALUES);
  const stem = isStacked ? 'address' : dice.chance(0.6) ? sheet.newName() : undefined;
  const kind = isStacked ? 'text' : dice.weighted({ text: 4, select: 1 });
  const controls = dice.times(2, isStacked ? 2 : 4, (index) =>
    sheet.control(
      { label: caption },
      { kind, width: isStacked ? undefined : dice.between(40, 80), name: stem && stem + (index + 1) },
    ),
  );
  if (isStacked)
    return { caption, body: controls.map((control) => `<div style="margin-bottom:4px">${control}</div>`).join('') };
  return {
    caption,
    body: dice.chance(0.3)
      ? row(controls, dice.between(4, 12))
      : controls.join(dice.pick([' - ', ' / ', ' ', ' – ', '.'])),
  };
}

/** A box that the caption names, then one that a word of its own joins to it. */
function joinedPair(sheet: Sheet): Item {
  const { dice } = sheet;
  const { wholes, joints } = dice.pick(words.JOINED);
  const [caption, joint] = [dice.pick(wholes), dice.pick(joints)];
  const control = {
    kind: joint.length < 4 ? dice.weighted({ text: 1, select: 1 }) : 'text',
    width: dice.between(60, 140),
  } as const;
  const first = sheet.control({ label: caption, group: caption }, control);
  return {
    caption,
    body: `${first} ${joint} ${sheet.control({ label: joint, accept: joint.length < 4 ? [caption] : [], group: caption }, control)}`,
  };
}

const MAKERS = { joinedPair, adornedBox, choices, statement, compound, splitValue };

/** `variety` is the share of the items that are more than a plain box. */
export function itemsOf(sheet: Sheet, variety: number): Item[] {
  const { dice } = sheet;
  const [exampleChance, hintChance] = [dice.pick([0, 0, 0, 0.3, 1]), dice.pick([0, 0, 0.4, 1])];
  const favourite = dice.chance(0.3) ? dice.pick(Object.values(MAKERS)) : undefined;
  return dice.times(2, 7, () => {
    const make =
      favourite ??
      MAKERS[dice.weighted({ adornedBox: 4, choices: 4, statement: 2, compound: 3, splitValue: 2, joinedPair: 1 })];
    const item = dice.chance(variety) ? make(sheet) : plainBox(sheet, exampleChance);
    return item.caption && dice.chance(hintChance) ? { ...item, hint: words.hintOf(dice) } : item;
  });
}
