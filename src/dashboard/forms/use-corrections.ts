import { useRef, useState } from 'react';
import { mutate, useAction } from '../client/use-action.js';
import {
  AnnotateDocument,
  ConfirmFieldDocument,
  ConfirmFormDocument,
  UndoCorrectionsDocument,
  type AnswerAspect,
} from '../generated/graphql.js';

export type Aspect = 'label' | 'group' | 'type';

export interface Corrections {
  /** Null says that there is none. */
  correct(elementId: string, aspect: Aspect, text: string | null): void;
  confirmField(elementId: string): void;
  confirmForm(formId: string, elementId?: string): void;
  undo(): void;
  /** What was last done, in words. */
  status: string;
}

interface Done {
  ids: string[];
  /** The field that was open at the time. */
  elementId: string | undefined;
}

interface Options {
  /** What a confirmation vouches for. Default: everything. */
  aspects?: AnswerAspect[];
  onUndo(elementId: string | undefined): void;
}

const NONE = { label: 'noLabel', group: 'noGroup', type: 'noType' };

/** Makes corrections in the order in which they were asked for, however fast that is, and takes them back. */
export function useCorrections({ aspects, onUndo }: Options): Corrections {
  const history = useRef<Done[]>([]);
  const [status, setStatus] = useState('');
  const { mutate: inTurn } = useAction(async (step: () => Promise<string>) => setStatus(await step()), {
    queue: 'corrections',
  });
  const record = (
    elementId: string | undefined,
    status: string,
    make: () => Promise<({ id: string } | null)[]>,
  ): void =>
    inTurn(async () => {
      const ids = (await make()).flatMap((correction) => correction?.id ?? []);
      if (ids.length > 0) history.current.push({ ids, elementId });
      return status;
    });
  return {
    status,
    correct: (elementId, aspect, text) =>
      record(elementId, text === null ? `It has no ${aspect}.` : `Its ${aspect} is now “${text}”.`, async () => {
        const input = { elementId, ...(text === null ? { [NONE[aspect]]: true } : { [aspect]: text }) };
        return [(await mutate(AnnotateDocument, { input })).correction];
      }),
    confirmField: (elementId) =>
      record(elementId, 'The field is confirmed.', async () => [
        (await mutate(ConfirmFieldDocument, { input: { elementId, aspects } })).correction,
      ]),
    confirmForm: (formId, elementId) =>
      record(
        elementId,
        'The whole form is confirmed.',
        async () => (await mutate(ConfirmFormDocument, { input: { formId, aspects } })).corrections ?? [],
      ),
    undo: () =>
      inTurn(async () => {
        const last = history.current.at(-1);
        if (!last) return 'There is nothing to undo.';
        await mutate(UndoCorrectionsDocument, { ids: last.ids });
        history.current.pop();
        onUndo(last.elementId);
        return 'Undone.';
      }),
  };
}
