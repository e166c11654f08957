import { mutate } from '../client/use-action.js';
import { useUndoable, type Undoable } from '../client/use-undoable.js';
import {
  AnnotateDocument,
  ConfirmFieldDocument,
  ConfirmFormDocument,
  UndoCorrectionsDocument,
  type AnswerAspect,
} from '../generated/graphql.js';
import { describeAnswer } from '../parts/format.js';

export type Aspect = 'label' | 'group' | 'type';

export interface Corrections extends Pick<Undoable, 'undo' | 'status'> {
  /** Null says that there is none. */
  correct(elementId: string, aspect: Aspect, text: string | null): void;
  confirmField(elementId: string): void;
  confirmForm(formId: string, currentId?: string): void;
}

interface Options {
  /** What a confirmation vouches for. Default: everything. */
  aspects?: AnswerAspect[];
  onUndo(elementId?: string): void;
}

const NONE = { label: 'noLabel', group: 'noGroup', type: 'noType' };

export function useCorrections({ aspects, onUndo }: Options): Corrections {
  const { record, undo, status } = useUndoable((ids) => mutate(UndoCorrectionsDocument, { ids }), onUndo);
  return {
    undo,
    status,
    correct: (elementId, aspect, text) =>
      record(elementId, describeAnswer(aspect, text), async () => {
        const input = { elementId, ...(text === null ? { [NONE[aspect]]: true } : { [aspect]: text }) };
        return [(await mutate(AnnotateDocument, { input })).correction];
      }),
    confirmField: (elementId) =>
      record(elementId, 'The field is confirmed.', async () => [
        (await mutate(ConfirmFieldDocument, { input: { elementId, aspects } })).correction,
      ]),
    confirmForm: (formId, currentId) =>
      record(
        currentId,
        'The whole form is confirmed.',
        async () => (await mutate(ConfirmFormDocument, { input: { formId, aspects } })).corrections ?? [],
      ),
  };
}
