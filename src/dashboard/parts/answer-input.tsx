import { Autocomplete } from '@mantine/core';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useCanEdit } from '../shell/viewer.js';

interface AnswerInputProps {
  id: string;
  value: string | null;
  suggestions: string[];
  onChange(value: string | null): void;
}

/** Edits an answer. Enter or leaving it saves, Escape doesn't, and an empty one is "none". */
export function AnswerInput({ id, value, suggestions, onChange }: AnswerInputProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState<string | null>(null);
  const verdict = useRef<string | null | undefined>(undefined);
  const leave = (text: string | null): void => {
    verdict.current = text;
    input.current?.blur();
  };
  const onBlur = (): void => {
    const text = verdict.current === undefined ? draft : verdict.current;
    verdict.current = undefined;
    setDraft(null);
    if (text !== null && text.trim() !== (value ?? '')) onChange(text.trim() || null);
  };
  const onKeyDown = ({ key, currentTarget, nativeEvent }: KeyboardEvent<HTMLInputElement>): void => {
    const busy = nativeEvent.isComposing || currentTarget.getAttribute('aria-activedescendant');
    if (key === 'Enter' && !busy) leave(draft);
    if (key === 'Escape') leave(null);
  };
  return (
    <Autocomplete
      id={id}
      ref={input}
      size="xs"
      placeholder="None"
      readOnly={!useCanEdit()}
      value={draft ?? value ?? ''}
      data={[...new Set(suggestions)]}
      limit={40}
      onChange={(text) => document.activeElement === input.current && setDraft(text)}
      onOptionSubmit={leave}
      onFocus={(event) => event.target.select()}
      onBlur={onBlur}
      onKeyDown={onKeyDown}
    />
  );
}
