import { labelSnapshot } from '../labels/label-snapshot.js';
import type { LabelModel } from '../labels/model.js';
import type { Mapping, Mappings } from '../labels/types.js';
import { purposeOf, type Purpose } from '../matching/purpose.js';
import type { TypeModel } from '../matching/types/model.js';
import { typeSnapshot, type Typing } from '../matching/types/type-snapshot.js';
import { reportedFields, type ReportedField } from '../snapshot/reported-fields.js';
import type { Snapshot, SnapshotField, SnapshotForm, Step } from '../snapshot/types.js';

export interface FormModels {
  labels: LabelModel;
  types: TypeModel;
}

type Captured = Omit<SnapshotField, 'form' | 'repeated' | 'node' | 'order' | 'links'>;

export interface ExtractedField extends Captured, Mapping {
  /** What the field asks for, such as `email` or `postal-code`; null when none of the model's types fits. */
  type: string | null;
  typeConfidence: number;
  typeRunnersUp: Typing['runnersUp'];
  /** The snapshot's state that first shows the field, and that its boxes refer to. */
  state: number;
  /** What reveals the field on a freshly loaded page; empty when it is there from the start. */
  steps: Step[];
}

export interface ExtractedForm extends SnapshotForm {
  purpose: Purpose;
  fields: ExtractedField[];
}

export interface ExtractedPage extends Pick<Snapshot, 'url' | 'title' | 'lang' | 'unexplored'> {
  forms: ExtractedForm[];
}

/** Labels and types the fields of a snapshot. Needs no browser. */
export function analyse(snapshot: Snapshot, models: FormModels): ExtractedPage {
  const mappings = labelSnapshot(snapshot, models.labels);
  return extractedPage(snapshot, mappings, typeSnapshot(snapshot, mappings, models.types));
}

export function extractedPage(snapshot: Snapshot, mappings: Mappings, typings: Map<string, Typing>): ExtractedPage {
  const fieldsByForm = snapshot.forms.map((): ExtractedField[] => []);
  for (const reported of reportedFields(snapshot)) {
    const { form, fingerprint } = reported.field;
    fieldsByForm[form]!.push(extractedField(reported, mappings.get(fingerprint)!, typings.get(fingerprint)!));
  }
  const { url, title, lang, unexplored } = snapshot;
  const forms = snapshot.forms.map((form, index) => {
    const fields = fieldsByForm[index]!;
    return { ...form, purpose: purposeOf(form, fields), fields };
  });
  return { url, title, lang, unexplored, forms };
}

function extractedField({ field, state, stateIndex }: ReportedField, mapping: Mapping, typing: Typing): ExtractedField {
  const {
    form: _form,
    repeated: _repeated,
    node: _node,
    order: _order,
    links: _links,
    name,
    id,
    kind,
    ...rest
  } = field;
  const { label, labelBox, group, hint, required, confidence, source, candidates } = mapping;
  return {
    name,
    id,
    kind,
    label,
    labelBox,
    group,
    hint,
    required,
    confidence,
    source,
    type: typing.name,
    typeConfidence: typing.confidence,
    typeRunnersUp: typing.runnersUp,
    ...rest,
    state: stateIndex,
    steps: state.steps,
    candidates,
  };
}
