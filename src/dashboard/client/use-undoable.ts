import { useRef, useState } from 'react';
import { refreshAll } from './query-client.js';
import { useAction } from './use-action.js';

type Made = { id: string } | null;

export interface Undoable {
  /** `place` names what was open at the time, and `status` says in words what `make` does. */
  record(place: string | undefined, status: string, make: () => Promise<Made[]>): void;
  undo(): void;
  /** What was last done. */
  status: string;
}

/** Makes corrections in the order in which they were asked for, however fast that is, and takes them back. */
export function useUndoable(takeBack: (ids: string[]) => Promise<unknown>, goTo: (place?: string) => void): Undoable {
  const history = useRef<{ ids: string[]; place: string | undefined }[]>([]);
  const [status, setStatus] = useState('');
  const { mutate: inTurn } = useAction(async (step: () => Promise<string>) => setStatus(await step()), {
    queue: 'corrections',
  });
  return {
    status,
    record: (place, done, make) =>
      inTurn(async () => {
        const ids = (await make()).flatMap((correction) => correction?.id ?? []);
        if (ids.length > 0) history.current.push({ ids, place });
        return done;
      }),
    undo: () =>
      inTurn(async () => {
        const last = history.current.at(-1);
        if (!last) return 'There is nothing to undo.';
        await takeBack(last.ids);
        history.current.pop();
        await refreshAll(); // The place may have left its list, and must be back in it to be opened.
        goTo(last.place);
        return 'Undone.';
      }),
  };
}
