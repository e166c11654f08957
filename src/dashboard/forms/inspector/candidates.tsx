import { Button, Group, Kbd, Text, UnstyledButton } from '@mantine/core';
import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useApi } from '../../client/use-api.js';
import { ExplanationDocument, type FieldFragment } from '../../generated/graphql.js';
import { Meter } from '../../parts/figures.js';
import { formatNumber, formatSigned, wordsOf } from '../../parts/format.js';
import { Loaded, OrNone } from '../../parts/states.js';
import { useCanEdit } from '../../shell/viewer.js';
import type { Box } from '../canvas/geometry.js';
import { choicesOf, type Focus } from './choices.js';
import classes from './inspector.module.css';

interface CandidatesProps {
  field: FieldFragment;
  focus: Focus;
  onChoose(text: string | null): void;
  onPoint(box: Box | null): void;
}

const REASONS_SHOWN = 6;

export function Candidates({ field, focus, onChoose, onPoint }: CandidatesProps): ReactNode {
  const canEdit = useCanEdit();
  const [explained, explain] = useState<number>();
  const served = focus === 'label' ? field.mapping.label : (field.type?.name ?? null);
  const choices = choicesOf(field, focus);
  if (choices.length === 0) return null;
  const servedAt = choices.findIndex(({ text }) => text === served);
  return (
    <div>
      <h3 className={classes.heading}>Candidates</h3>
      {choices.map(({ text, score, box }, index) => (
        <div key={index} onMouseEnter={() => onPoint(box ?? null)} onMouseLeave={() => onPoint(null)}>
          <Group gap={2} wrap="nowrap">
            <UnstyledButton
              className={classes.choice}
              disabled={!canEdit}
              onClick={() => onChoose(text)}
              title={text ?? undefined}
            >
              <Kbd size="xs" aria-hidden>
                {index + 1}
              </Kbd>
              <Text span fw={index === servedAt ? 600 : 400} truncate>
                <OrNone text={text} none={`No ${focus}`} />
              </Text>
              {index === servedAt && <Check size={14} color="var(--accent)" aria-label="Served" />}
              <Text span ml="auto">
                <Meter share={score} width={44} />
              </Text>
            </UnstyledButton>
            {focus === 'label' && (
              <Button
                variant={index === explained ? 'light' : 'subtle'}
                size="compact-xs"
                flex="none"
                aria-expanded={index === explained}
                onClick={() => explain(index === explained ? undefined : index)}
              >
                Why
              </Button>
            )}
          </Group>
          {index === explained && <Reasons elementId={field.id} index={index} />}
        </div>
      ))}
    </div>
  );
}

function Reasons({ elementId, index }: { elementId: string; index: number }): ReactNode {
  const [all, setAll] = useState(false);
  return (
    <Loaded query={useApi(ExplanationDocument, { id: elementId }, { lasting: true })}>
      {({ element }) => {
        const features = element?.candidates[index]?.features ?? [];
        return (
          <>
            <table className={classes.reasons}>
              <thead>
                <tr>
                  <th>Feature</th>
                  <th>Value</th>
                  <th title="How far it moved the score, in log-odds">Effect</th>
                </tr>
              </thead>
              <tbody>
                {features.slice(0, all ? undefined : REASONS_SHOWN).map(({ name, value, contribution }) => (
                  <tr key={name}>
                    <td>{wordsOf(name)}</td>
                    <td>{formatNumber(value)}</td>
                    <td style={{ color: contribution < 0 ? 'var(--poor)' : 'var(--good)' }}>
                      {formatSigned(contribution, 2)}
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
            {!all && features.length > REASONS_SHOWN && (
              <Button variant="subtle" size="compact-xs" mb={6} onClick={() => setAll(true)}>
                All {features.length} features
              </Button>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
