import type { IdentifiedField, PairVerdict, Verdict } from '../field.js';

export interface ConceptForm {
  /** A form that a site repeats counts once. */
  site: string;
  /** In the form's order. Their ids are unique among all the forms. */
  fields: readonly IdentifiedField[];
}

/** What the fields of many forms ask for alike. Plain JSON data. */
export interface Concept {
  id: string;
  /** The commonest label, until a user gives a name. */
  name: string;
  /** A user has named, merged or split it. It keeps its name and its members through rebuilds, even if it has none. */
  curated: boolean;
  /** How many distinct forms have it. Its coverage is this over the schema's `forms`. */
  forms: number;
  /** Its other labels, commonest first. */
  synonyms: string[];
  /** The texts of its options, commonest first. */
  values: string[];
  /** The commonest kind of control. */
  kind: string;
  /** The type that most of its members have, if there is one. */
  type: string | null;
  /** What lets new forms join without its members at hand. To be stored, not shown. */
  memory: ConceptMemory;
}

export type Counts = [text: string, count: number][];

export interface ConceptMemory {
  format: 1;
  /** The sums of its members' terms: one for each distinct way in which it is asked. */
  senses: { size: number; terms: Counts }[];
  labels: Counts;
  names: Counts;
  values: Counts;
  kinds: Counts;
  types: Counts;
}

export interface MediatedSchema {
  /** The most widespread first. */
  concepts: Concept[];
  /** The count of distinct forms. */
  forms: number;
}

/** The id of each field's concept, by the field's id. A field with no words, options or verdicts has none. */
export type Members = Map<string, string>;

/** On two fields, or on a field and a concept, by their ids. A verdict on a radio holds for its whole set. */
export type ConceptVerdict = PairVerdict<string> | { field: string; concept: string; verdict: Verdict };
