export const SNAPSHOT_FORMAT = 1;

/** What the browser saw of a page, as plain data. Everything after rendering is a function of this and a model. */
export interface Snapshot {
  format: number;
  /** After redirects, without credentials; null for a string or a file. */
  url: string | null;
  title: string;
  lang: string;
  forms: SnapshotForm[];
  /** The page as it loaded, then each state in which exploring revealed a field. */
  states: PageState[];
  /** Why parts of the page may be unexplored; empty when nothing was left out. */
  unexplored: UnexploredReason[];
}

export const UNEXPLORED_REASONS = ['not-explored', 'state-budget', 'time-budget', 'network-blocked'] as const;

export type UnexploredReason = (typeof UNEXPLORED_REASONS)[number];

/** In CSS pixels from the top left corner of the top document. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** An action that can be replayed on a freshly loaded page. */
export interface Step {
  action: 'click' | 'select';
  /** The frames to enter before `selector` applies, outermost first. */
  frames: string[];
  selector: string;
  /** The value of the option to select. */
  value?: string;
  /** What a person reads on the control or option. */
  text: string;
}

export interface PageState {
  /** What leads here from the page as it loaded. */
  steps: Step[];
  width: number;
  height: number;
  /** The ancestors of fields and texts in the flat tree (through slots, shadow roots and frames), parents first. */
  nodes: SnapshotNode[];
  /** Visible text near the fields, in document order. */
  texts: SnapshotText[];
  /** The fields that a person can see or reach, in document order. */
  fields: SnapshotField[];
}

export interface SnapshotNode {
  /** An index into `nodes`; -1 for the root. */
  parent: number;
  /** In lower case. */
  tag: string;
  /** The computed `display`. */
  display: string;
  /** Absent for an element in the normal flow. */
  position?: 'absolute' | 'fixed';
  role?: string;
  id?: string;
  className?: string;
}

/** One text node, an image's `alt`, or generated content. */
export interface SnapshotText {
  /** With white space collapsed; a space at either end is kept, so that the texts of a run can be joined. */
  text: string;
  /** The element that holds it: an index into `nodes`. */
  node: number;
  /** Its rank in document order among the texts and the fields together. */
  order: number;
  /** Shared by texts that flow together, with no block boundary, line break or control between them. */
  run: number;
  box: Box;
  /** Where its first and last lines are, if it wraps. */
  firstLine?: Box;
  lastLine?: Box;
  fontSize: number;
  fontWeight: number;
  italic?: boolean;
  /** As 0xRRGGBB. */
  color: number;
  /** Absent for a text node. `button` is the caption of an `<input>` button. */
  origin?: 'alt' | 'generated' | 'button';
  /** Laid out for screen readers alone: clipped, transparent or off the page. */
  unseen?: boolean;
}

/** The `type` of an `<input>`, or the nearest one for another kind of control. */
export const FIELD_KINDS = [
  'text',
  'email',
  'password',
  'search',
  'tel',
  'url',
  'number',
  'range',
  'date',
  'datetime-local',
  'month',
  'week',
  'time',
  'color',
  'file',
  'checkbox',
  'radio',
  'select',
  'textarea',
] as const;

export type FieldKind = (typeof FIELD_KINDS)[number];

export interface FieldOption {
  value: string;
  text: string;
  /** Selected by default. */
  selected?: boolean;
  disabled?: boolean;
}

/** The options that a field offers once `steps` are taken. */
export interface DependentOptions {
  steps: Step[];
  options: FieldOption[];
}

export interface FieldConstraints {
  required?: boolean;
  disabled?: boolean;
  readOnly?: boolean;
  multiple?: boolean;
  pattern?: string;
  min?: string;
  max?: string;
  step?: string;
  minLength?: number;
  maxLength?: number;
  accept?: string;
}

/** A frame or shadow root on the way to an element, named by its host's XPath within the scope before. */
export interface Scope {
  kind: 'frame' | 'shadow';
  xpath: string;
}

export interface ElementAddress {
  /** Empty in the top document. */
  path: Scope[];
  /** Absolute and positional, within the innermost scope. */
  xpath: string;
  /** Selectors of the frames to enter, outermost first. */
  frames: string[];
  /** For Puppeteer, within the innermost frame. */
  selector: string;
}

/** A link that the page's author made between a field and some text. */
export interface DeclaredLink {
  via: 'for' | 'wrap' | 'aria-labelledby' | 'aria-describedby';
  /** The linked element's text, hidden or not, without that of controls inside it. */
  text: string;
  /** What of it is in `texts`, as indexes. */
  texts: number[];
}

export interface SnapshotField extends ElementAddress {
  /** Unique in the page. Stays the same across states and renderings, though ids are generated and markup moves. */
  fingerprint: string;
  /** An index into the snapshot's `forms`. */
  form: number;
  /** An earlier state reports this field; here it is context. */
  repeated?: boolean;
  /** The field's own element: an index into `nodes`. */
  node: number;
  order: number;
  kind: FieldKind;
  /** Made of ARIA roles or `contenteditable` rather than a native control. */
  custom?: boolean;
  name: string | null;
  id: string | null;
  /** What a radio or checkbox submits. */
  value: string | null;
  /** As the markup has it, never as typed, and never a password. */
  defaultValue: string | null;
  defaultChecked?: boolean;
  options: FieldOption[];
  dependentOptions?: DependentOptions[];
  constraints: FieldConstraints;
  /** Its stand-in's, where the native control is hidden behind one. */
  box: Box;
  rightToLeft?: boolean;
  placeholder?: string;
  autocomplete?: string;
  ariaLabel?: string;
  title?: string;
  links: DeclaredLink[];
}

export interface SubmitControl extends ElementAddress {
  text: string;
  name: string | null;
  value: string | null;
}

export interface SnapshotForm extends ElementAddress {
  /** Unique in the page, and as lasting as a field's. */
  fingerprint: string;
  /** The page has no `<form>` for these fields; the address is that of the element that holds them all. */
  implied: boolean;
  name: string | null;
  id: string | null;
  /** Resolved against the page's address where it has one; null for an implied form. */
  action: string | null;
  /** In upper case. */
  method: string;
  encoding: string;
  submits: SubmitControl[];
  hiddenFields: string[];
}
