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
  /** The `<fieldset>` or other section that holds it. */
  section?: SnapshotNode;
  /** Where it is drawn, for telling lines apart. */
  box?: { y: number; height: number };
}

export interface FormOutline<F extends OutlineField = OutlineField> {
  form?: Pick<SnapshotForm, 'name' | 'id' | 'action' | 'method' | 'submits' | 'fingerprint'>;
  lang?: string;
  fields: readonly F[];
}

type PageField = OutlineField & { fingerprint: string };

/** Markup further from a field than this says little about it. */
const ANCESTORS = 3;

export function outlineOf(snapshot: Snapshot, mappings: Mappings): FormOutline<PageField>[] {
  const outline = snapshot.forms.map((form) => ({ form, lang: snapshot.lang, fields: [] as PageField[] }));
  const sections = snapshot.states.map(({ nodes }) => sectionsOf(nodes));
  for (const { field, state, stateIndex } of reportedFields(snapshot)) {
    const { label, group, hint } = mappings.get(field.fingerprint) ?? {};
    const ancestors: SnapshotNode[] = [];
    for (let node = state.nodes[field.node]; node && ancestors.length < ANCESTORS; node = state.nodes[node.parent]) {
      ancestors.push(node);
    }
    const { fingerprint, name, kind, options, value, placeholder, autocomplete, defaultValue, constraints, box } =
      field;
    outline[field.form]!.fields.push({
      fingerprint,
      label,
      group,
      hint,
      name,
      htmlId: field.id,
      kind,
      options,
      value,
      placeholder,
      autocomplete,
      description: field.ariaLabel ?? field.title,
      defaultValue,
      constraints,
      ancestors,
      section: sections[stateIndex]![field.node],
      box,
    });
  }
  return outline.filter(({ fields }) => fields.length > 0);
}

/** The nearest section around each node. */
function sectionsOf(nodes: SnapshotNode[]): (SnapshotNode | undefined)[] {
  const sections: (SnapshotNode | undefined)[] = [];
  for (const node of nodes) {
    const isSection = node.tag === 'fieldset' || node.tag === 'section' || node.role === 'group';
    sections.push(isSection ? node : sections[node.parent]);
  }
  return sections;
}
