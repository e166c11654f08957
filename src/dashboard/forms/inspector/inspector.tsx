import { Stack, Text } from '@mantine/core';
import { Fragment, type ReactNode } from 'react';
import { useApi } from '../../client/use-api.js';
import { FieldTypesDocument, type FieldFragment } from '../../generated/graphql.js';
import { AnswerInput } from '../../parts/answer-input.js';
import { Facts } from '../../parts/facts.js';
import { formatPercent, wordsOf } from '../../parts/format.js';
import { TextLink } from '../../parts/links.js';
import { Pills } from '../../parts/pills.js';
import { useAddress, useDomain } from '../../shell/address.js';
import { describeSteps } from '../canvas/canvas-panel.js';
import type { Box } from '../canvas/geometry.js';
import type { Aspect } from '../use-corrections.js';
import { Candidates } from './candidates.js';
import { choicesOf, type Focus } from './choices.js';
import { History } from './history.js';
import classes from './inspector.module.css';

interface InspectorProps {
  field: FieldFragment;
  focus: Focus;
  /** What the page says, to suggest as a label or group. */
  texts: string[];
  onCorrect(aspect: Aspect, text: string | null): void;
  onPoint(box: Box | null): void;
}

export function inputIdOf(aspect: Aspect): string {
  return `answer-${aspect}`;
}

export function Inspector({ field, focus, texts, onCorrect, onPoint }: InspectorProps): ReactNode {
  const types = useApi(FieldTypesDocument, { domain: useDomain() }).data?.domain?.fieldTypes ?? [];
  const answers: [Aspect, string | null, string[]][] = [
    ['label', field.mapping.label, texts],
    ['group', field.mapping.group, texts],
    ['type', field.type?.name ?? null, types],
  ];
  return (
    <div className={classes.inspector}>
      <div className={classes.answers}>
        {answers.map(([aspect, value, suggestions]) => (
          <Fragment key={aspect}>
            <label htmlFor={inputIdOf(aspect)}>{wordsOf(aspect)}</label>
            <AnswerInput
              id={inputIdOf(aspect)}
              value={value}
              suggestions={suggestions}
              onChange={(text) => onCorrect(aspect, text)}
            />
          </Fragment>
        ))}
      </div>
      <Candidates field={field} focus={focus} onChoose={(text) => onCorrect(focus, text)} onPoint={onPoint} />
      <Details field={field} />
      <History elementId={field.id} />
    </div>
  );
}

function Details({ field }: { field: FieldFragment }): ReactNode {
  const { mapping, kind, selector, options, dependentOptions } = field;
  const guesses = choicesOf(field, 'type').filter(({ score }) => score >= 0.01);
  const address = useAddress();
  const { source, modelVersion } = mapping;
  const lists = [{ steps: [], options }, ...(dependentOptions ?? [])];
  const facts: [string, ReactNode][] = [
    ['Control', `${wordsOf(kind)}${mapping.required ? ', required' : ''}`],
    ['Hint', mapping.hint],
    ['Options', lists.some((list) => list.options.length > 0) && <Options lists={lists} />],
    [
      'Types',
      guesses.length > 0 && (
        <Pills key="types" texts={guesses.map(({ text, score }) => `${text} ${formatPercent(score)}`)} />
      ),
    ],
    [
      'Source',
      <>
        {wordsOf(source)} · <TextLink href={address(`/models/${modelVersion.id}`)}>{modelVersion.name}</TextLink>
      </>,
    ],
    [
      'Selector',
      <Text
        key="selector"
        ff="monospace"
        size="xs"
        lh={1.7}
        lineClamp={2}
        title={selector}
        style={{ userSelect: 'all' }}
      >
        {selector}
      </Text>,
    ],
  ];
  return <Facts facts={facts} nameWidth={64} />;
}

function Options({ lists }: { lists: NonNullable<FieldFragment['dependentOptions']> }): ReactNode {
  return (
    <Stack gap={4}>
      {lists.map(({ steps, options }, index) => (
        <Fragment key={index}>
          {steps.length > 0 && (
            <Text size="xs" c="dimmed">
              {describeSteps(steps)}
            </Text>
          )}
          <Pills texts={options.map(({ text }) => text).filter(Boolean)} />
        </Fragment>
      ))}
    </Stack>
  );
}
