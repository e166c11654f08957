import type { Answer } from '../../labels/types.js';
import type { ExtractedField, ExtractedForm, ExtractedPage } from '../../pipeline/analyse.js';
import { newId } from '../../store/new-id.js';
import { storableJson } from '../../store/storable.js';
import type { Row } from '../../store/write-rows.js';
import {
  formTouched,
  served,
  servedColumns,
  splitField,
  type ElementDetails,
  type FormDetails,
  type Prediction,
  type VersionIds,
} from './stored-field.js';

interface StoredPart {
  id: string;
  pageId: string;
  fingerprint: string;
  position: number;
  removedAt: Date | null;
}

export interface StoredForm extends StoredPart {
  purpose: string;
  details: FormDetails;
}

export interface StoredElement extends StoredPart, VersionIds {
  formId: string;
  kind: string;
  name: string | null;
  details: ElementDetails;
  answer: Answer | null;
  prediction: Prediction;
}

export interface FieldChange {
  kind: 'added' | 'removed' | 'changed';
  elementId: string;
  name: string | null;
  label: string | null;
  /** What differs in a changed field. */
  aspects: string[];
}

export interface PageReading extends VersionIds {
  pageId: string;
  domainId: string;
  analysed: ExtractedPage;
}

/** What to write, so that a page's stored forms and elements agree with a new reading of it. */
export class PageComparison {
  readonly forms: Row[] = [];
  readonly elements: Row[] = [];
  readonly mappings: Row[] = [];
  readonly candidates: Row[] = [];
  readonly removedFormIds: string[];
  readonly removedElementIds: string[] = [];
  readonly changes: FieldChange[] = [];
  /** How many more the page has than before. */
  readonly growth: { forms: number; elements: number };
  private readonly touchedFormIds = new Set<string>();

  constructor(
    private readonly reading: PageReading,
    stored: { forms: StoredForm[]; elements: StoredElement[] },
    private readonly now: Date,
  ) {
    const { forms } = reading.analysed;
    const [oldForms, oldElements] = [byFingerprint(stored.forms), byFingerprint(stored.elements)];
    const formIds = forms.map(({ fingerprint }) => oldForms.get(fingerprint)?.id ?? newId());
    forms.forEach(({ fields }, index) => {
      fields.forEach((field, position) =>
        this.compareField(field, formIds[index]!, position, take(oldElements, field)),
      );
    });
    for (const element of oldElements.values()) if (isPresent(element)) this.removeElement(element);
    forms.forEach((form, position) => this.compareForm(form, formIds[position]!, position, take(oldForms, form)));
    this.removedFormIds = [...oldForms.values()].filter(isPresent).map(({ id }) => id);
    this.growth = {
      forms: forms.length - stored.forms.filter(isPresent).length,
      elements: forms.flatMap(({ fields }) => fields).length - stored.elements.filter(isPresent).length,
    };
  }

  private compareForm(form: ExtractedForm, id: string, position: number, old: StoredForm | undefined): void {
    const { pageId, domainId } = this.reading;
    const { fingerprint, purpose, fields: _fields, ...details } = form;
    const columns = { position, purpose, details, removedAt: null };
    if (old && !this.touchedFormIds.has(id) && holds(old, columns)) return;
    this.forms.push({ id, pageId, domainId, fingerprint, ...columns, ...formTouched(this.now) });
  }

  private compareField(field: ExtractedField, formId: string, position: number, old: StoredElement | undefined): void {
    const { pageId, domainId, labelVersionId, typeVersionId } = this.reading;
    const { fingerprint, kind, name } = field;
    const { details, prediction } = splitField(field);
    const [elementId, answer] = old ? [old.id, old.answer] : [newId(), null];
    const element = { formId, position, kind, name, details, removedAt: null };
    const mapping = { prediction, labelVersionId, typeVersionId };
    this.candidates.push({ elementId, ranked: field.candidates });
    if (old && holds(old, { ...element, ...mapping })) return;

    this.elements.push({ id: elementId, pageId, domainId, fingerprint, ...element });
    this.mappings.push({ elementId, domainId, ...mapping, ...servedColumns(prediction, answer, this.now) });
    this.touchedFormIds.add(formId).add(old?.formId ?? formId);
    const change = { elementId, name, label: served(prediction, answer).label };
    if (!old || !isPresent(old)) return void this.changes.push({ kind: 'added', ...change, aspects: [] });
    const aspects = changedAspects(old, field, old.labelVersionId === labelVersionId);
    if (aspects.length > 0) this.changes.push({ kind: 'changed', ...change, aspects });
  }

  private removeElement({ id, formId, name, prediction, answer }: StoredElement): void {
    this.removedElementIds.push(id);
    this.touchedFormIds.add(formId);
    this.changes.push({ kind: 'removed', elementId: id, name, label: served(prediction, answer).label, aspects: [] });
  }
}

/** What matters to someone who fills the field in. A field that has only moved has not changed. */
function changedAspects(old: StoredElement, field: ExtractedField, sameVersion: boolean): string[] {
  const before = { ...old, ...old.details, ...old.prediction };
  const own = ['kind', 'name', 'value', 'defaultValue', 'options', 'constraints'] as const;
  // Another version may read an unchanged page differently. The page has changed only if the old label is gone from it.
  const labelIsGone = !field.candidates.some(({ text }) => text === before.label);
  const read = sameVersion
    ? (['label', 'group', 'hint', 'required'] as const)
    : labelIsGone
      ? (['label'] as const)
      : [];
  return [...own, ...read].filter((aspect) => storableJson([before[aspect]]) !== storableJson([field[aspect]]));
}

function holds(stored: object, columns: Row): boolean {
  return (
    storableJson(Object.keys(columns).map((name) => (stored as Row)[name])) === storableJson(Object.values(columns))
  );
}

function isPresent({ removedAt }: StoredPart): boolean {
  return removedAt === null;
}

function byFingerprint<Part extends StoredPart>(parts: Part[]): Map<string, Part> {
  return new Map(parts.map((part) => [part.fingerprint, part]));
}

function take<Part>(parts: Map<string, Part>, { fingerprint }: { fingerprint: string }): Part | undefined {
  const part = parts.get(fingerprint);
  parts.delete(fingerprint);
  return part;
}
