import { Check, X } from 'lucide-react';
import { useEffect, useRef, type CSSProperties, type ReactNode } from 'react';
import { formatPercent } from '../parts/format.js';
import { Scroller } from '../parts/layout.js';
import classes from '../parts/matrix.module.css';
import { fullNameOf, isMatch, type Cell } from './pairs.js';

interface HeatMapProps {
  cells: Cell[][];
  threshold: number;
  current: Cell | undefined;
  onSelect(cell: Cell): void;
}

/** The scores at which a cell gets one shade darker. */
const SHADES = [0.01, 0.2, 0.5, 0.75];

export function HeatMap({ cells, threshold, current, onSelect }: HeatMapProps): ReactNode {
  const table = useRef<HTMLTableElement>(null);
  useEffect(() => {
    table.current?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [current?.id]);
  const columns = cells[0]?.map(({ right }) => right) ?? [];
  const size = { '--cell': `${columns.length > 11 ? 30 : 40}px` } as CSSProperties;
  return (
    <Scroller label="Heat map">
      <table ref={table} className={classes.matrix} style={size}>
        <thead className={classes.top}>
          <tr>
            <td />
            {columns.map((field) => (
              <th
                key={field.id}
                scope="col"
                className={classes.column}
                data-current={field === current?.right || undefined}
              >
                <div title={fullNameOf(field)}>{fullNameOf(field)}</div>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {cells.map((row) => {
            const { left } = row[0]!;
            return (
              <tr key={left.id}>
                <th scope="row" className={classes.row} data-current={left === current?.left || undefined}>
                  <div title={fullNameOf(left)}>{fullNameOf(left)}</div>
                </th>
                {row.map((cell) => (
                  <td key={cell.id}>
                    <HeatCell
                      cell={cell}
                      matches={isMatch(cell, threshold)}
                      current={cell === current}
                      onSelect={onSelect}
                    />
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </Scroller>
  );
}

interface HeatCellProps {
  cell: Cell;
  matches: boolean;
  current: boolean;
  onSelect(cell: Cell): void;
}

function HeatCell({ cell, matches, current, onSelect }: HeatCellProps): ReactNode {
  const { score = 0, verdict } = cell.pair ?? {};
  const name = `${fullNameOf(cell.left)} and ${fullNameOf(cell.right)}: ${verdict?.toLowerCase() ?? formatPercent(score)}`;
  return (
    <button
      className={classes.cell}
      tabIndex={-1}
      title={name}
      aria-label={name}
      aria-current={current}
      data-heat={SHADES.filter((from) => score >= from).length}
      data-verdict={verdict}
      onClick={() => onSelect(cell)}
    >
      {verdict === 'ACCEPTED' && <Check size={15} />}
      {verdict === 'REJECTED' && <X size={15} />}
      {!verdict && matches && formatPercent(score).replace('%', '')}
    </button>
  );
}
