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
  const style = { fontSize, fontWeight };
  if (box.height > 2 * fontSize) {
    return (
      <foreignObject {...box}>
        <div style={{ ...style, lineHeight: 1.2 }}>{text}</div>
      </foreignObject>
    );
  }
  // The page's own font is not at hand, so the text is fitted to the room that it had.
  return (
    <text
      x={box.x}
      y={box.y + box.height / 2}
      dominantBaseline="central"
      textLength={box.width}
      lengthAdjust="spacingAndGlyphs"
      style={{ ...style, whiteSpace: 'pre' }}
    >
      {text}
    </text>
  );
}
