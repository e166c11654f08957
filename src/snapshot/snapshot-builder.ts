import { countBy, getOrInsert, groupBy } from '../common/collections.js';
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
    const captions = captionsOf(page);
    const keys = new Map(page.fields.map((field) => [field, fieldKey(field, captions.get(field)!)]));
    const forms = this.identifyForms(page, keys);
    const present = new Set(page.fields.flatMap(({ handle }) => this.fieldsByHandle.get(handle) ?? []));

    const fields = page.fields.map((joined): SnapshotField => {
      const { handle, ...described } = joined;
      const form = forms.get(joined.form)!;
      const key = `${this.snapshot.forms[form]!.fingerprint} ${keys.get(joined)}`;
      const likeness = `${key} ${captions.get(joined)}`;
      const alike = getOrInsert(this.fieldsByLikeness, likeness, () => []);
      const earlier = this.fieldsByHandle.get(handle);
      // A framework may also reuse an element for another field.
      const isSame =
        earlier &&
        (earlier.likeness === likeness ||
          (earlier.field.name === joined.name && earlier.field.id === joined.id && Boolean(joined.name ?? joined.id)));
      const known = isSame ? earlier : states.length ? alike.find((candidate) => !present.has(candidate)) : undefined;
      if (known) {
        present.add(known);
        this.fieldsByHandle.set(handle, known);
        noteOptions(known, joined.options, steps);
        return { ...described, form: known.field.form, fingerprint: known.field.fingerprint, repeated: true };
      }
      const field = { ...described, form, fingerprint: this.newFingerprint(key) };
      const added = { field, likeness };
      alike.push(added);
      present.add(added);
      this.fieldsByHandle.set(handle, added);
      return field;
    });

    if (states.length && fields.every(({ repeated }) => repeated)) return false;
    states.push({ steps, width: top.width, height: top.height, nodes: page.nodes, texts: page.texts, fields });
    return true;
  }

  leaveUnexplored(reason: UnexploredReason): void {
    if (!this.snapshot.unexplored.includes(reason)) this.snapshot.unexplored.push(reason);
  }

  /** Maps the page's forms that have fields to the snapshot's. */
  private identifyForms(page: JoinedPage, fieldKeys: Map<JoinedField, string>): Map<number, number> {
    const members = groupBy(page.fields, ({ form }) => form);
    const sharing = countBy(members.keys(), (index) => formKey(page.forms[index]!));
    const indexes = new Map<number, number>();
    const handles = new Set(page.forms.map(({ handle }) => handle));
    const present = new Set([...this.formsByHandle].flatMap(([handle, index]) => (handles.has(handle) ? index : [])));
    for (const [index, fields] of members) {
      const { handle, ...form } = page.forms[index]!;
      const own = formKey(page.forms[index]!);
      const key = sharing.get(own) === 1 ? own : `${own} ${fields.slice(0, 2).map((field) => fieldKeys.get(field))}`;
      const rebuilt = this.formsByKey.get(key);
      let known =
        fields.map((field) => this.fieldsByHandle.get(field.handle)?.field.form).find((found) => found !== undefined) ??
        (form.implied && !this.snapshot.states.length ? undefined : this.formsByHandle.get(handle)) ??
        (rebuilt === undefined || present.has(rebuilt) ? undefined : rebuilt);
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
      const isChoice = field.kind === 'radio' || field.kind === 'checkbox';
      const beside = isChoice ? texts.slice(next, next + 3) : texts.slice(Math.max(0, next - 3), next).reverse();
      return [field, beside.find(({ text }) => /\p{L}/u.test(text))?.text.trim() ?? ''];
    }),
  );
}

function optionsKey(options: FieldOption[]): string {
  return JSON.stringify(options.map(({ value, text, disabled }) => [value, text, disabled]));
}

function noteOptions({ field }: Known, options: FieldOption[], steps: Step[]): void {
  if (!options.length || optionsKey(options) === optionsKey(field.options)) return;
  (field.dependentOptions ??= []).push({ steps, options });
}

function publicUrl(address: string): string | null {
  const url = new URL(address);
  if (!/^https?:$/.test(url.protocol) || url.hostname.endsWith('.invalid')) return null;
  url.username = url.password = '';
  return url.href;
}
