import type { Answer } from '../../src/labels/types.js';
import type { Dice } from './dice.js';
import { captionOf, VALUES } from './wording.js';

export interface Control {
  kind?: 'text' | 'select' | 'textarea' | 'radio' | 'checkbox';
  name?: string;
  width?: number;
  /** A placeholder, or the first option of a list. */
  inside?: string;
  value?: string;
  style?: string;
}

const FONTS = ['Arial,sans-serif', 'Georgia,serif', 'Verdana,sans-serif', 'system-ui', 'serif'];

/** One generated page: its look, and the answer for each control that is put on it. */
export class Sheet {
  /** By the controls' ids. */
  readonly answers = new Map<string, Answer>();
  readonly rightToLeft: boolean;
  readonly fieldWidth: number;
  readonly css: string;
  private readonly captionTag: string;
  private readonly colon: string;
  private readonly namesTell: number;
  private readonly used = new Set<string>();

  constructor(readonly dice: Dice) {
    this.rightToLeft = dice.chance(0.05);
    this.fieldWidth = dice.between(130, 340);
    this.captionTag = dice.pick(['span', 'span', 'div', 'div', 'p', 'b', 'small', 'label', 'h4']);
    this.colon = dice.chance(0.25) ? ':' : '';
    this.namesTell = dice.pick([0, 0, 0.4, 0.9]);
    const size = dice.between(12, 17);
    const captionSize = size + dice.pick([-2, -1, 0, 0, 0, 1, 2]);
    this.css = `*{box-sizing:border-box}body{font:${size}px/${dice.pick([1.2, 1.4, 1.6])} ${dice.pick(FONTS)};color:#222;margin:${dice.between(8, 40)}px}
      input,select,textarea,button{font:inherit}input:not([type=radio],[type=checkbox]),select,textarea{padding:${dice.between(1, 10)}px;border:1px solid #888}
      .c{margin:0;font-size:${captionSize}px;font-weight:${dice.pick([400, 400, 600, 700])};color:${dice.pick(['#222', '#222', '#000', '#444', '#555', '#246'])}}
      .h{font-size:${captionSize - dice.between(0, 3)}px;color:${dice.pick(['#666', '#777', '#888', '#595959'])};font-style:${dice.pick(['normal', 'normal', 'italic'])}}
      .s{font-size:${size - dice.between(0, 3)}px}td,th{padding:${dice.between(2, 10)}px ${dice.between(3, 16)}px}fieldset{border:0;padding:0;margin:0}dd{margin:0}`;
  }

  /** A caption that the page doesn't have yet. */
  newCaption(): string {
    let caption = captionOf(this.dice, this.rightToLeft);
    for (let tries = 0; tries < 5 && this.used.has(caption); tries++) caption = captionOf(this.dice, this.rightToLeft);
    this.used.add(caption);
    return caption;
  }

  caption(text: string, style = ''): string {
    const { dice } = this;
    const star = dice.chance(0.12) ? ' <span style="color:#c00">*</span>' : '';
    const words = text.split(' ');
    const inPieces = words.map((word) =>
      dice.pick([word, `<span>${word}</span>`, `<b>${word}</b>`, `<a href="#">${word}</a>`]),
    );
    const content = words.length > 2 && dice.chance(0.15) ? inPieces.join(' ') : text;
    return `<${this.captionTag} class="c" style="${style}">${content}${text.endsWith('?') ? '' : this.colon}${star}</${this.captionTag}>`;
  }

  control(
    answer: Answer,
    { kind = 'text', name, width = this.fieldWidth, inside, value, style = '' }: Control = {},
  ): string {
    const { dice } = this;
    const id = `k${this.answers.size}`;
    this.answers.set(id, { group: null, ...answer });
    const telling =
      answer.label && dice.chance(this.namesTell) ? dice.pick(answer.label.toLowerCase().split(' ')) : undefined;
    const common = `id="${id}" name="${name ?? telling ?? this.newName()}"`;
    if (kind === 'radio' || kind === 'checkbox')
      return `<input type="${kind}" ${common} value="${this.answers.size}" style="${style}">`;
    const sized = `${common} style="width:${width}px;${style}"`;
    if (kind === 'select') {
      const options = dice.times(2, 5, () => `<option>${dice.pick(VALUES)}`).join('');
      return `<select ${sized}>${inside === undefined ? '' : `<option value="">${inside}`}${options}</select>`;
    }
    const shown = `${inside ? ` placeholder="${inside}"` : ''}${value ? ` value="${value}"` : ''}`;
    return kind === 'textarea'
      ? `<textarea ${sized}${shown} rows="${dice.between(2, 6)}"></textarea>`
      : `<input ${sized}${shown}>`;
  }

  newName(): string {
    return `${this.dice.pick(['q', 'f', 'fld_', 'input', 'x', 'ctl'])}${this.answers.size}${this.dice.between(0, 9)}`;
  }
}
