import { useEffect, useRef, type ReactNode } from 'react';
import type { FieldFragment } from '../../generated/graphql.js';
import { gradeOf } from '../../parts/confidence.js';
import { reveal } from '../../parts/reveal.js';
import { certaintyOf } from '../certainty.js';
import { nameOfField } from '../names.js';
import classes from './canvas.module.css';
import { grown, tieOf, type Box } from './geometry.js';

interface TieProps {
  field: FieldFragment;
  labelBox: Box | null;
  /** Undefined while no field is chosen. */
  current: boolean | undefined;
  /** A new scale moves the field, which is then brought into sight again. */
  scale: number;
  onSelect(id: string): void;
}

const ROOM_FOR_LABEL = 140;

/** A field, its label and the line between them, in the colour of the confidence. */
export function Tie({ field, labelBox, current, scale, onSelect }: TieProps): ReactNode {
  const outline = useRef<SVGRectElement>(null);
  useEffect(() => {
    if (current) reveal(outline.current!, ROOM_FOR_LABEL);
  }, [current, scale]);
  return (
    <g className={classes.tie} color={gradeOf(certaintyOf(field)).ink} data-current={current}>
      {labelBox && <Line label={grown(labelBox, 3, 1)} field={field.box} />}
      <rect
        ref={outline}
        className={classes.field}
        {...grown(field.box, 1)}
        rx={4}
        strokeDasharray={field.mapping.label === null ? '4 3' : undefined}
        data-field={field.name}
        onClick={() => onSelect(field.id)}
      >
        <title>{nameOfField(field)}</title>
      </rect>
    </g>
  );
}

function Line({ label, field }: { label: Box; field: Box }): ReactNode {
  const { from, to } = tieOf(label, field);
  return (
    <>
      <rect className={classes.label} {...label} rx={3} />
      <path d={`M${from.x} ${from.y} Q${to.x} ${from.y} ${to.x} ${to.y}`} />
      <circle cx={from.x} cy={from.y} r={2} />
      <circle cx={to.x} cy={to.y} r={Math.min(3, field.width / 6)} />
    </>
  );
}
