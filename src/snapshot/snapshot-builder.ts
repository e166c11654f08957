import { countBy, getOrInsert, groupBy } from '../common/collections.js';
import { isChoice } from '../common/is-choice.js';
import { fieldKey, fingerprintOf, formKey } from './fingerprints.js';
import type { FrameCapture } from './frame-capture.js';
import { joinFrames, type JoinedField, type JoinedPage } from './join-frames.js';
import {
  SNAPSHOT_FORMAT,
  type FieldOption,
  type Snapshot,
  type SnapshotField,
  type Step,
  type UnexploredReason,
} from './types.js';

/** A field that some state has reported. */
interface Known {
  field: SnapshotField;
  /** Its key and caption, by which it is recognised when a script builds it anew. */
  likeness: string;
}

/** Puts the states of a page together, giving each form and field one identity across them. */
export class SnapshotBuilder {
  readonly snapshot: Snapshot = {
    format: SNAPSHOT_FORMAT,
    url: null,
    title: '',
    lang: '',
    forms: [],
    states: [],
    unexplored: [],
  };
  private readonly fieldsByHandle = new Map<string, Known>();
  private readonly fieldsByLikeness = new Map<string, Known[]>();
  private readonly formsByHandle = new Map<string, number>();
  private readonly formsByKey = new Map<string, number>();
  private readonly uses = new Map<string, number>();

  /** Takes the page as `steps` left it. Says whether it was kept: it is the first state, or shows a new field. */
  addState(top: FrameCapture, steps: Step[] = []): boolean {
    const { states } = this.snapshot;
    if (!states.length) Object.assign(this.snapshot, { url: publicUrl(top.url), title: top.title, lang: top.lang });
    const page = joinFrames(top);
    const fields = this.identifyFields(page, steps);
    if (states.length && fields.every(({ repeated }) => repeated)) return false;
    states.push({ steps, width: top.width, height: top.height, nodes: page.nodes, texts: page.texts, fields });
    return true;
  }

  leaveUnexplored(reason: UnexploredReason): void {
    if (!this.snapshot.unexplored.includes(reason)) this.snapshot.unexplored.push(reason);
  }

  private identifyFields(page: JoinedPage, steps: Step[]): SnapshotField[] {
    const captions = captionsOf(page);
    const keys = new Map(page.fields.map((field) => [field, fieldKey(field, captions.get(field)!)]));
    const forms = this.identifyForms(page, keys);
    const present = new Set(page.fields.flatMap(({ handle }) => this.fieldsByHandle.get(handle) ?? []));

    return page.fields.map((joined) => {
      const { handle, ...described } = joined;
      const form = forms.get(joined.form)!;
      const key = `${this.snapshot.forms[form]!.fingerprint} ${keys.get(joined)}`;
      const likeness = `${key} ${captions.get(joined)}`;
      const earlier = this.recognise(joined, likeness, present);
      const known = earlier ?? { field: { ...described, form, fingerprint: this.newFingerprint(key) }, likeness };
      present.add(known);
      this.fieldsByHandle.set(handle, known);
      if (!earlier) {
        getOrInsert(this.fieldsByLikeness, likeness, () => []).push(known);
        return known.field;
      }
      noteOptions(known.field, joined.options, steps);
      return { ...described, form: known.field.form, fingerprint: known.field.fingerprint, repeated: true };
    });
  }

  /** The same element, unless a framework has reused it for another field; or else a like one that has gone. */
  private recognise({ handle, name, id }: JoinedField, likeness: string, present: Set<Known>): Known | undefined {
    if (!this.snapshot.states.length) return undefined;
    const same = this.fieldsByHandle.get(handle);
    if (same && (same.likeness === likeness || (name ? name === same.field.name : id && id === same.field.id)))
      return same;
    return this.fieldsByLikeness.get(likeness)?.find((candidate) => !present.has(candidate));
  }

  /** Maps the page's forms that have fields to the snapshot's. */
  private identifyForms(page: JoinedPage, fieldKeys: Map<JoinedField, string>): Map<number, number> {
    const members = groupBy(page.fields, ({ form }) => form);
    const ownKeys = page.forms.map((form) => formKey(form, this.snapshot.url));
    const sharing = countBy(members.keys(), (index) => ownKeys[index]);
    const present = new Set(page.forms.flatMap(({ handle }) => this.formsByHandle.get(handle) ?? []));
    const indexes = new Map<number, number>();
    for (const [index, fields] of members) {
      const { handle, ...form } = page.forms[index]!;
      const own = ownKeys[index]!;
      const key = sharing.get(own) === 1 ? own : `${own} ${fields.slice(0, 2).map((field) => fieldKeys.get(field))}`;
      const rebuilt = this.formsByKey.get(key);
      let known = this.snapshot.states.length
        ? (this.formHolding(fields) ?? this.formsByHandle.get(handle) ?? (present.has(rebuilt!) ? undefined : rebuilt))
        : undefined;
      if (known === undefined) {
        known = this.snapshot.forms.push({ ...form, fingerprint: this.newFingerprint(`form ${key}`) }) - 1;
        this.formsByKey.set(key, known);
      }
      present.add(known);
      this.formsByHandle.set(handle, known);
      indexes.set(index, known);
    }
    return indexes;
  }

  private formHolding(fields: JoinedField[]): number | undefined {
    return fields.flatMap(({ handle }) => this.fieldsByHandle.get(handle) ?? [])[0]?.field.form;
  }

  /** Things that nothing tells apart are told by their order. */
  private newFingerprint(key: string): string {
    const use = this.uses.get(key) ?? 0;
    this.uses.set(key, use + 1);
    return fingerprintOf(`${use} ${key}`);
  }
}

/** The text just after each choice, and just before each other field. */
function captionsOf({ fields, texts }: JoinedPage): Map<JoinedField, string> {
  let next = 0;
  return new Map(
    fields.map((field) => {
      while (texts[next] && texts[next]!.order < field.order) next++;
      const beside = isChoice(field) ? texts.slice(next, next + 3) : texts.slice(Math.max(0, next - 3), next).reverse();
      return [field, beside.find(({ text }) => /\p{L}/u.test(text))?.text.trim() ?? ''];
    }),
  );
}

function optionsKey(options: FieldOption[]): string {
  return JSON.stringify(options.map(({ value, text, disabled }) => [value, text, disabled]));
}

/** Options are noted for the step that changed them, and not again for the steps that follow it. */
function noteOptions(field: SnapshotField, options: FieldOption[], steps: Step[]): void {
  const key = optionsKey(options);
  if (!options.length || key === optionsKey(field.options)) return;
  // A widget may build its list only when it is opened.
  if (field.custom && !field.options.length) return void (field.options = options);
  const last = field.dependentOptions?.at(-1);
  if (last && last.steps.length < steps.length && key === optionsKey(last.options)) return;
  (field.dependentOptions ??= []).push({ steps, options });
}

function publicUrl(address: string): string | null {
  const url = new URL(address);
  if (!/^https?:$/.test(url.protocol) || url.hostname.endsWith('.invalid')) return null;
  url.username = url.password = '';
  return url.href;
}
