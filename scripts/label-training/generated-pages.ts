// Forms laid out in many ways with real CSS. Most pages of the corpus lost theirs, and would teach document order alone.
import { mapAhead } from '../../src/common/map-ahead.js';
import type { Example } from '../../src/labels/types.js';
import { Renderer } from '../../src/render/renderer.js';
import { reportedFields } from '../../src/snapshot/reported-fields.js';
import { ARRANGEMENTS } from './arrangements.js';
import { Dice } from './dice.js';
import { Sheet } from './sheet.js';
import * as words from './wording.js';

const PAGES = 1000;

export async function generatedExamples(): Promise<Example[]> {
  const renderer = new Renderer({});
  const render = async (seed: number): Promise<Example> => {
    const sheet = new Sheet(new Dice(seed));
    const snapshot = await renderer.render({ html: pageOf(sheet) }, { explore: false });
    const answers = new Map(
      reportedFields(snapshot).map(({ field }) => [field.fingerprint, sheet.answers.get(field.id!)!]),
    );
    // As one site, their few words don't pass for common ones.
    return { site: 'generated', snapshot, answers };
  };
  try {
    const examples: Example[] = [];
    const seeds = Array.from({ length: PAGES }, (_, seed) => seed);
    for await (const example of mapAhead(seeds, renderer.concurrency, render)) examples.push(example);
    return examples;
  } finally {
    await renderer.close();
  }
}

function pageOf(sheet: Sheet): string {
  const { dice } = sheet;
  const maybe = (probability: number, make: () => string): string => (dice.chance(probability) ? make() : '');
  const heading = (tag: string): string => `<${tag}>${dice.pick(words.HEADINGS)}</${tag}>`;
  const prose = (): string => `<p>${dice.pick(words.PROSE)}</p>`;
  const arrange =
    ARRANGEMENTS[
      dice.weighted({ above: 9, beside: 9, trailing: 3, inRows: 1, scattered: 3, floating: 2, internal: 3, matrix: 4 })
    ];
  const sections = dice.times(
    1,
    dice.pick([1, 1, 2]),
    () => `<div>${maybe(0.25, () => heading('h3'))}${arrange(sheet)}</div>`,
  );
  const formTag = dice.pick(['form', 'form', 'form', 'div']);
  const form = `<${formTag}>${sections.join('<br>')}<p><button>${dice.pick(words.SUBMITS)}</button></p></${formTag}>`;
  return `<!doctype html><html dir="${sheet.rightToLeft ? 'rtl' : 'ltr'}"><meta charset="utf-8"><style>${sheet.css}</style>
    ${maybe(0.25, () => bar(sheet))}${maybe(0.8, () => heading(dice.pick(['h1', 'h2'])))}${maybe(0.35, prose)}
    ${dice.chance(0.06) ? oneFieldForms(sheet) : form}${maybe(0.3, prose)}${maybe(0.1, () => bar(sheet))}${maybe(0.08, () => overlay(sheet))}`;
}

/** A header or footer with a field that nothing labels. */
function bar(sheet: Sheet): string {
  const { dice } = sheet;
  const field = sheet.control(
    { label: null },
    { kind: dice.weighted({ text: 3, select: 1 }), width: dice.between(90, 220) },
  );
  const links = dice
    .shuffle(words.LINKS)
    .slice(0, dice.between(2, 5))
    .map((link) => `<a href="#">${link}</a>`);
  const others = dice.shuffle([
    `<span>${dice.pick(words.UNRELATED)}</span>`,
    dice.pick([`<nav>${links.join(' ')}</nav>`, `<b>${dice.pick(words.UNRELATED)}</b>`]),
  ]);
  const own = dice.pick([
    field,
    field,
    `<form>${field}</form>`,
    `<form>${field} <button>${dice.pick(['Go', 'OK', '→'])}</button></form>`,
  ]);
  const pieces = [...others.slice(0, dice.between(1, 2)), own];
  const tag = dice.pick(['header', 'div']);
  const style = `display:flex;align-items:center;gap:${dice.between(24, 60)}px;padding:12px;justify-content:${dice.pick(['space-between', 'space-between', 'start'])}`;
  return `<${tag} style="${style};max-width:${dice.between(600, 1200)}px">${(dice.chance(0.75) ? pieces : dice.shuffle(pieces)).join('')}</${tag}>`;
}

/** Forms of one field each, whose captions stand outside the form element. */
function oneFieldForms(sheet: Sheet): string {
  const { dice } = sheet;
  const tag = dice.pick(['h2', 'h3', 'h4', 'p', 'div', 'strong']);
  const isBeside = dice.chance(0.3);
  const forms = dice.times(1, 4, () => {
    const label = sheet.newCaption();
    const form = `<form>${sheet.control({ label }, { kind: dice.weighted({ text: 3, select: 1 }) })} <button>${dice.pick(words.SUBMITS)}</button></form>`;
    return isBeside
      ? `<tr><td>${label}<td>${form}`
      : `<div style="margin:20px 0"><${tag} style="margin:0 0 8px">${label}</${tag}>${form}</div>`;
  });
  return isBeside ? `<table>${forms.join('')}</table>` : forms.join('');
}

/** A notice that floats over the form. */
function overlay({ dice }: Sheet): string {
  const style = `position:fixed;left:${dice.pick([0, 0, 100])}px;right:0;top:${dice.between(0, 260)}px;padding:${dice.between(12, 40)}px;background:#eee`;
  return `<div style="${style}"><b>Your privacy</b><p>We use cookies to run this site. ${dice.pick(words.PROSE)}</p><button>Accept</button> <a href="#">Settings</a></div>`;
}
