import type { Mappings } from '../../labels/types.js';
import { reportedFields } from '../../snapshot/reported-fields.js';
import type { FieldConstraints, Snapshot, SnapshotForm, SnapshotNode } from '../../snapshot/types.js';
import type { Field } from '../field.js';

/** What a type model reads of a field. A plain list gives a part of it. */
export interface OutlineField extends Field {
  hint?: string | null;
  htmlId?: string | null;
  autocomplete?: string;
  /** Its `aria-label` or `title`. */
  description?: string;
  defaultValue?: string | null;
  constraints?: FieldConstraints;
  /** The elements around it, starting with its own. */
  ancestors?: SnapshotNode[];
  /** Where it is drawn, for telling lines apart. */
  box?: { y: number; width: number; height: number };
}

export interface FormOutline<F extends OutlineField = OutlineField> {
  form?: Pick<SnapshotForm, 'name' | 'id' | 'action' | 'method' | 'submits' | 'fingerprint'>;
  lang?: string;
  fields: F[];
}

export type PageOutline = FormOutline<OutlineField & { fingerprint: string }>[];

/** Markup further from a field than this says little about it. */
const ANCESTORS = 12;

export function outlineOf(snapshot: Snapshot, mappings: Mappings): PageOutline {
  const outline: PageOutline = snapshot.forms.map((form) => ({ form, lang: snapshot.lang, fields: [] }));
  for (const { field, state } of reportedFields(snapshot)) {
    const { label, group, hint } = mappings.get(field.fingerprint) ?? {};
    const ancestors: SnapshotNode[] = [];
    for (let node = state.nodes[field.node]; node && ancestors.length < ANCESTORS; node = state.nodes[node.parent]) {
      ancestors.push(node);
    }
    const description = field.ariaLabel ?? field.title;
    outline[field.form]!.fields.push({ ...field, label, group, hint, htmlId: field.id, description, ancestors });
  }
  return outline.filter(({ fields }) => fields.length > 0);
}
