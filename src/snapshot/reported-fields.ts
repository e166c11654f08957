import type { PageState, Snapshot, SnapshotField } from './types.js';

export interface ReportedField {
  field: SnapshotField;
  /** The first state that shows the field. */
  state: PageState;
  stateIndex: number;
}

/** Each field of the page, once. */
export function reportedFields(snapshot: Snapshot): ReportedField[] {
  return snapshot.states.flatMap((state, stateIndex) =>
    state.fields.filter((field) => !field.repeated).map((field) => ({ field, state, stateIndex })),
  );
}
