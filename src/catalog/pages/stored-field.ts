import type { Answer, LabelSource, Mapping } from '../../labels/types.js';
import type { ExtractedField, ExtractedForm } from '../../pipeline/analyse.js';
import type { Row } from '../../store/write-rows.js';

type TypeColumns = 'type' | 'typeConfidence' | 'typeRunnersUp';

/** What the JSON columns of Form, Element and Mapping hold. */
export type FormDetails = Omit<ExtractedForm, 'fingerprint' | 'purpose' | 'fields'>;
export type Prediction = Omit<Mapping, 'candidates'> & Pick<ExtractedField, TypeColumns>;
export type ElementDetails = Omit<ExtractedField, keyof Mapping | TypeColumns | 'fingerprint' | 'kind' | 'name'>;

/** A prediction with the element's corrections laid over it. */
export type Served = Omit<Prediction, 'source'> & { source: LabelSource | 'corrected' };

/** The versions that analysed a page. */
export interface VersionIds {
  labelVersionId: string;
  typeVersionId: string;
}

/** Without anything else that the field holds. */
export function predictionOf(field: Prediction): Prediction {
  const { label, labelBox, group, hint, required, confidence, source, type, typeConfidence, typeRunnersUp } = field;
  return { label, labelBox, group, hint, required, confidence, source, type, typeConfidence, typeRunnersUp };
}

export function splitField(field: ExtractedField): { details: ElementDetails; prediction: Prediction } {
  const prediction = predictionOf(field);
  const { candidates: _candidates, fingerprint: _fingerprint, kind: _kind, name: _name, ...own } = field;
  const details = Object.fromEntries(Object.entries(own).filter(([key]) => !(key in prediction)));
  return { details: details as ElementDetails, prediction };
}

export function served(prediction: Prediction, answer: Answer | null): Served {
  const { label, group, type } = answer ?? {};
  const labelBox = label === prediction.label ? prediction.labelBox : null;
  return {
    ...prediction,
    ...(label !== undefined && { label, labelBox, confidence: 1, source: 'corrected' }),
    ...(group !== undefined && { group }),
    ...(type !== undefined && { type, typeConfidence: 1, typeRunnersUp: [] }),
  };
}

/** The columns of Mapping that follow from a prediction and an answer. */
export function servedColumns(prediction: Prediction, answer: Answer | null, updatedAt: Date): Row {
  const { label, type, confidence } = served(prediction, answer);
  return { label, type, confidence, updatedAt };
}

/** The columns of Form that mark a change to it, its elements or their mappings. */
export function formTouched(updatedAt: Date): { updatedAt: Date; unplaced: true } {
  return { updatedAt, unplaced: true };
}
