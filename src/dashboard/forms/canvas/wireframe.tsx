import { memo, type ReactNode } from 'react';
import type { FieldFragment } from '../../generated/graphql.js';
import classes from './canvas.module.css';
import type { PageText } from './runs.js';

/** Stands in for the picture of a page that was stored without one. */
export const Wireframe = memo(function Wireframe({
  texts,
  fields,
}: {
  texts: PageText[];
  fields: FieldFragment[];
}): ReactNode {
  return (
    <g className={classes.wireframe}>
      {fields.map(({ id, box, placeholder, options }) => (
        <g key={id}>
          <rect {...box} rx={3} />
          {box.width > 40 && (
            <foreignObject {...box}>
              <div className={classes.inside} style={{ lineHeight: `${Math.min(box.height, 44)}px` }}>
                {placeholder ?? options[0]?.text}
              </div>
            </foreignObject>
          )}
        </g>
      ))}
      {texts.map((text, index) => (
        <DrawnText key={index} {...text} />
      ))}
    </g>
  );
});

function DrawnText({ text, box, fontSize, fontWeight }: PageText): ReactNode {
  if (box.height > 2 * fontSize) {
    return (
      <foreignObject {...box} overflow="visible">
        <div style={{ fontSize: 0.92 * fontSize, fontWeight, lineHeight: 1.2 }}>{text}</div>
      </foreignObject>
    );
  }
  // The page's own font is not at hand, so the text is fitted to the room that it had.
  return (
    <text
      x={box.x}
      y={box.y + box.height / 2}
      dominantBaseline="central"
      textLength={Math.min(box.width, widestOf(text, fontSize))}
      lengthAdjust="spacingAndGlyphs"
      style={{ fontSize, fontWeight, whiteSpace: 'pre' }}
    >
      {text}
    </text>
  );
}

/** The box of a button or an image is wider than its text, which should not be stretched to fill it. */
function widestOf(text: string, fontSize: number): number {
  const emsPerLetter = /^[\p{Script=Latin}\p{Script=Common}]*$/u.test(text) ? 0.56 : 1;
  return text.length * fontSize * emsPerLetter;
}
