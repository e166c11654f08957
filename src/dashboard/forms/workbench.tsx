import { useMemo, useState, type ReactNode } from 'react';
import { useApi } from '../client/use-api.js';
import { PageStatesDocument, type FormFragment } from '../generated/graphql.js';
import { KeyBar, type Command } from '../parts/key-bar.js';
import { Panel, Split } from '../parts/layout.js';
import { Failure, Loading } from '../parts/states.js';
import { useCanEdit } from '../shell/viewer.js';
import { CanvasPanel } from './canvas/canvas-panel.js';
import type { Box } from './canvas/geometry.js';
import { runsOf } from './canvas/runs.js';
import { choicesOf, type Focus } from './inspector/choices.js';
import { inputIdOf, Inspector } from './inspector/inspector.js';
import type { Aspect, Corrections } from './use-corrections.js';

interface WorkbenchProps {
  form: FormFragment;
  currentId: string | undefined;
  focus: Focus;
  corrections: Corrections;
  onSelect(id: string | null): void;
  /** Goes to the next field (1), or to the one before (-1). */
  onStep(step: number): void;
  /** The answer in focus has been given, for the current field or for the whole form. */
  onAnswered?(extent: 'field' | 'form'): void;
  /** The list beside the picture. It puts the inspector under the current field. */
  children(inspector: ReactNode): ReactNode;
}

/** A form's picture, its current field's inspector, and the keys that correct it. */
export function Workbench(props: WorkbenchProps): ReactNode {
  const { form, currentId, focus, corrections, onSelect, onAnswered, children } = props;
  const canEdit = useCanEdit();
  const query = useApi(PageStatesDocument, { id: form.page.id }, { lasting: true });
  const states = query.data?.page?.states;
  const field = form.elements.find(({ id }) => id === currentId);
  const [pointer, setPointer] = useState<{ id?: string; box: Box | null }>({ box: null });
  const state = states?.[field?.stateIndex ?? 0];
  const texts = useMemo(() => runsOf(state?.texts ?? []).map(({ text }) => text), [state]);

  const correct = (aspect: Aspect, text: string | null): void => {
    corrections.correct(field!.id, aspect, text);
    if (aspect === focus) onAnswered?.('field');
  };
  const keyBar = <KeyBar commands={commandsOf(props, canEdit, correct)} status={corrections.status} />;
  return (
    <Split>
      {states ? (
        <CanvasPanel
          form={form}
          states={states}
          currentId={field?.id}
          pointed={pointer.id === currentId ? pointer.box : null}
          onSelect={onSelect}
          onText={field && canEdit ? correct : undefined}
        >
          {keyBar}
        </CanvasPanel>
      ) : (
        <Panel>
          <div style={{ flex: 1 }}>
            {query.error ? <Failure error={query.error} retry={query.refetch} /> : <Loading />}
          </div>
          {keyBar}
        </Panel>
      )}
      {children(
        field && (
          <Inspector
            key={field.id}
            field={field}
            focus={focus}
            texts={texts}
            onCorrect={correct}
            onPoint={(box) => setPointer({ id: currentId, box })}
          />
        ),
      )}
    </Split>
  );
}

function commandsOf(
  { form, currentId, focus, corrections, onSelect, onStep, onAnswered }: WorkbenchProps,
  canEdit: boolean,
  correct: (aspect: Aspect, text: string | null) => void,
): Command[] {
  const field = form.elements.find(({ id }) => id === currentId);
  const moves: Command[] = [
    { keys: ['J', 'ArrowDown'], name: 'Next', run: () => onStep(1) },
    { keys: ['K', 'ArrowUp'], name: 'Back', run: () => onStep(-1) },
    { keys: ['Escape'], run: () => onSelect(null) },
  ];
  if (!canEdit) return moves;
  const edit = (aspect: Aspect): Command['run'] => field && (() => document.getElementById(inputIdOf(aspect))?.focus());
  const confirmField = (): void => {
    corrections.confirmField(field!.id);
    if (onAnswered) onAnswered('field');
    else onStep(1);
  };
  const confirmForm = (): void => {
    corrections.confirmForm(form.id, field?.id);
    onAnswered?.('form');
  };
  return [
    ...moves,
    { keys: ['Y'], name: 'Right', run: field && confirmField },
    { keys: ['N'], name: `No ${focus}`, run: field && (() => correct(focus, null)) },
    { keys: ['E'], name: 'Edit', run: edit(focus) },
    { keys: ['G'], run: edit('group') },
    { keys: ['T'], run: edit('type') },
    { keys: ['A'], name: 'All right', run: (field || !currentId) && confirmForm },
    { keys: ['U', 'mod+Z'], name: 'Undo', run: corrections.undo },
    ...(field ? choicesOf(field, focus) : []).map(({ text }, index) => ({
      keys: [String(index + 1)],
      run: () => correct(focus, text),
    })),
  ];
}
