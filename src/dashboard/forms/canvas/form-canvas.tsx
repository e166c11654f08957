import { useElementSize } from '@mantine/hooks';
import { useMemo, type MouseEvent, type ReactNode } from 'react';
import type { FieldFragment, StateFragment } from '../../generated/graphql.js';
import { countOf } from '../../parts/format.js';
import { Scroller } from '../../parts/layout.js';
import type { Aspect } from '../use-corrections.js';
import classes from './canvas.module.css';
import { distanceBetween, grown, overlapOf, unionOf, type Box } from './geometry.js';
import { asCaption, runsOf, type PageText, type Run } from './runs.js';
import { Tie } from './tie.js';
import { usePicture } from './use-picture.js';
import { Wireframe } from './wireframe.js';

interface FormCanvasProps {
  state: StateFragment;
  /** Those whose boxes refer to this state. */
  fields: FieldFragment[];
  wholePage: boolean;
  currentId: string | undefined;
  /** The box of a candidate that is being pointed at. */
  pointed: Box | null;
  onSelect(id: string): void;
  /** Absent while a click on a text would mean nothing. */
  onText?(aspect: Aspect, text: string): void;
}

const [MARGIN, PADDING] = [56, 16];
/** A form that is too wide to be read at the smallest scale is scrolled. */
const [SMALLEST_SCALE, LARGEST_SCALE] = [0.85, 1.15];

/** A picture or drawing of a form, with each field tied to its label. None of the page's markup is used. */
export function FormCanvas({
  state,
  fields,
  wholePage,
  currentId,
  pointed,
  onSelect,
  onText,
}: FormCanvasProps): ReactNode {
  const { ref, width } = useElementSize<HTMLDivElement>();
  const picture = usePicture(state.pictureUrl);
  const runs = useMemo(() => runsOf(state.texts), [state]);
  const labelBoxes = useMemo(() => fields.map((field) => labelBoxOf(field, runs)), [fields, runs]);
  const page = { x: 0, y: 0, width: state.width, height: state.height };
  const area = wholePage ? page : (areaOf(fields, runs, page) ?? page);
  const scale = Math.max(
    wholePage ? 0.25 : SMALLEST_SCALE,
    Math.min(LARGEST_SCALE, (width - 2 * PADDING) / area.width),
  );

  const pick = ({ shiftKey, altKey }: MouseEvent, run: Run, piece: PageText): void =>
    onText?.(shiftKey ? 'group' : 'label', altKey ? asCaption(piece.text) : run.text);
  return (
    <Scroller label="The form" ref={ref}>
      <div className={classes.stage}>
        <svg
          className={classes.sheet}
          role="img"
          aria-label={`${countOf(fields.length, 'field')}, each tied to its label`}
          viewBox={`${area.x} ${area.y} ${area.width} ${area.height}`}
          width={area.width * scale}
          height={area.height * scale}
        >
          {picture && <image href={picture} width={state.width} />}
          {picture === null && <Wireframe texts={state.texts} fields={fields} />}
          {onText &&
            runs.flatMap((run, runIndex) =>
              run.pieces.map((piece, index) => (
                <rect
                  key={`${runIndex} ${index}`}
                  className={classes.text}
                  {...grown(piece.box, 2, 1)}
                  rx={3}
                  data-text={run.text}
                  onClick={(event) => pick(event, run, piece)}
                />
              )),
            )}
          {fields.map((field, index) => (
            <Tie
              key={field.id}
              field={field}
              labelBox={labelBoxes[index]!}
              scale={scale}
              current={currentId ? field.id === currentId : undefined}
              onSelect={onSelect}
            />
          ))}
          {pointed && <rect className={classes.pointed} {...grown(pointed, 3, 2)} rx={3} />}
        </svg>
      </div>
    </Scroller>
  );
}

/** A correction holds text and no box, so its label is the nearest place where the page says the same. */
function labelBoxOf({ mapping: { label, labelBox, source }, box }: FieldFragment, runs: Run[]): Box | null {
  if (labelBox || source !== 'CORRECTED' || label === null) return labelBox;
  const places = runs.flatMap<{ box: Box }>((run) =>
    run.text === label ? [run] : run.pieces.filter(({ text }) => asCaption(text) === label),
  );
  return places.map((place) => place.box).sort((a, b) => distanceBetween(a, box) - distanceBetween(b, box))[0] ?? null;
}

/** The fields, their likely labels and a margin, widened so as not to cut through a text. */
function areaOf(fields: FieldFragment[], runs: Run[], page: Box): Box | null {
  const boxes = fields.flatMap(({ box, candidates }) => [box, candidates[0]?.box ?? box]);
  if (boxes.length === 0) return null;
  const near = grown(unionOf(boxes), MARGIN);
  const touched = runs.map(({ box }) => grown(box, 20)).filter((box) => overlapOf(box, near));
  return overlapOf(overlapOf(unionOf([near, ...touched]), grown(near, 4 * MARGIN, MARGIN))!, page);
}
