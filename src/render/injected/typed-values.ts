import { isChoice } from '../../common/is-choice.js';
import type { Entry } from './flat-tree.js';

type TextControl = HTMLInputElement | HTMLTextAreaElement;

/** Whether a person or a script has set the control's value: a copy of it then no longer follows its default. */
function isEdited(control: TextControl): boolean {
  if (control.value !== control.defaultValue) return true;
  if (!control.value) return false;
  const copy = control.cloneNode(true) as TextControl;
  copy.defaultValue = '';
  return copy.value === control.value;
}

/** A control's default, unless that is a framework's copy of what was typed. */
export function untypedDefault(control: TextControl): string | null {
  const { value, defaultValue } = control;
  const isMirror = value !== '' && (value.startsWith(defaultValue) || defaultValue.startsWith(value));
  return isMirror && isEdited(control) ? null : defaultValue;
}

/** Shorter values turn up in other words by chance. */
const SHORTEST_ECHO = 4;

export type Scrub = (text: string) => string;

/** Gives a function that takes out of a text whatever was typed into the page, such as in "Results for …". */
export function echoRemover(entries: Entry[]): Scrub {
  const typed = entries.flatMap((entry) => {
    const { element, kind } = entry;
    const isText = element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
    if (!kind || isChoice(entry)) return [];
    if (isText) return kind === 'password' || isEdited(element) ? element.value.trim() : [];
    return kind === 'textarea' ? element.textContent.trim() : [];
  });
  const echoes = [...new Set(typed)].filter((value) => value.length >= SHORTEST_ECHO);
  return (text) => echoes.reduce((rest, echo) => rest.replaceAll(echo, '…'), text);
}
