import { Badge, Group, Slider, Text } from '@mantine/core';
import { Unlink } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { mutate, useAction } from '../client/use-action.js';
import { JudgePairDocument, type MatchedFieldFragment, type PairFragment, type Verdict } from '../generated/graphql.js';
import { countOf, formatPercent, wordsOf } from '../parts/format.js';
import { KeyBar, type Command } from '../parts/key-bar.js';
import { Panel, Scroller, Split } from '../parts/layout.js';
import { Row, Rows, stepFrom } from '../parts/rows.js';
import { Empty } from '../parts/states.js';
import { useSettings } from '../shell/address.js';
import { useCanEdit } from '../shell/viewer.js';
import { HeatMap } from './heat-map.js';
import { PairDetails } from './pair-details.js';
import { cellsOf, fullNameOf, isMatch, type Cell } from './pairs.js';

interface MatchBoardProps {
  lefts: MatchedFieldFragment[];
  rights: MatchedFieldFragment[];
  pairs: PairFragment[];
}

/** Where the server draws the line for its own assignment. */
const USUAL_THRESHOLD = 0.4;

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] } as const;

export function useThreshold(): number {
  const threshold = Number(useSettings()[0].get('threshold'));
  return threshold > 0 && threshold <= 1 ? threshold : USUAL_THRESHOLD;
}

export function MatchBoard({ lefts, rights, pairs }: MatchBoardProps): ReactNode {
  const canEdit = useCanEdit();
  const [settings, change] = useSettings();
  const [threshold, setThreshold] = useState(useThreshold());
  const cells = useMemo(() => cellsOf(lefts, rights, pairs), [lefts, rights, pairs]);
  const current = cells.flat().find(({ id }) => id === settings.get('pair'));
  const listed = cells.flat().filter((cell) => cell === current || cell.pair?.verdict || isMatch(cell, threshold));
  const select = (cell: Cell | undefined): void => void (cell && change({ pair: cell.id }));

  const judging = useAction(
    ({ left, right, verdict }: Cell & { verdict: Verdict | null }) =>
      mutate(JudgePairDocument, { input: { leftElementId: left.id, rightElementId: right.id, verdict } }),
    { queue: 'verdicts' },
  );
  const judge = (verdict: Verdict | null): void => current && judging.mutate({ ...current, verdict });
  const [row, column] = current ? [lefts.indexOf(current.left), rights.indexOf(current.right)] : [];
  const commands: Command[] = [
    { keys: ['J'], name: 'Next', run: () => select(stepFrom(listed, current?.id, 1)) },
    { keys: ['K'], name: 'Back', run: () => select(stepFrom(listed, current?.id, -1)) },
    ...Object.entries(ARROWS).map(([key, [down, across]]) => ({
      keys: [key],
      run: () => select(current ? cells[row! + down]?.[column! + across] : cells[0]?.[0]),
    })),
    { keys: ['Y'], name: 'Same', run: canEdit && current && (() => judge('ACCEPTED')) },
    { keys: ['N'], name: 'Not the same', run: canEdit && current && (() => judge('REJECTED')) },
    { keys: ['U'], name: 'Withdraw', run: canEdit && current && (() => judge(null)) },
  ];
  const slider = (
    <Group gap="xs" wrap="nowrap">
      <Text size="xs" c="dimmed">
        Threshold
      </Text>
      <Slider
        w={160}
        size="sm"
        min={0.05}
        max={1}
        step={0.05}
        label={null}
        thumbLabel="Threshold"
        value={threshold}
        onChange={setThreshold}
        onChangeEnd={(value) => change({ threshold: value })}
      />
      <Text size="xs" w={34} ta="right">
        {formatPercent(threshold)}
      </Text>
    </Group>
  );
  return (
    <Split>
      <Panel title="Heat map" actions={slider}>
        <HeatMap cells={cells} threshold={threshold} current={current} onSelect={select} />
        <KeyBar commands={commands} />
      </Panel>
      <Panel title={countOf(listed.filter((cell) => isMatch(cell, threshold)).length, 'match', 'matches')}>
        {listed.length === 0 ? (
          <Empty icon={Unlink} title="No pair reaches the threshold" color="gray">
            Lower it, or click a cell and accept it.
          </Empty>
        ) : (
          <Scroller label="Pairs">
            <Rows label="Pairs">
              {listed.map((cell) => (
                <Row
                  key={cell.id}
                  title={fullNameOf(cell.left)}
                  note={`↔ ${fullNameOf(cell.right)}`}
                  badge={<Standing pair={cell.pair} />}
                  current={cell === current}
                  onClick={() => select(cell)}
                >
                  <PairDetails cell={cell} onJudge={judge} />
                </Row>
              ))}
            </Rows>
          </Scroller>
        )}
      </Panel>
    </Split>
  );
}

function Standing({ pair }: { pair: PairFragment | undefined }): ReactNode {
  if (!pair) return null;
  const color = { ACCEPTED: 'teal', REJECTED: 'red', NONE: pair.assigned ? 'indigo' : 'gray' }[pair.verdict ?? 'NONE'];
  return (
    <Badge component="span" color={color} flex="none">
      {pair.verdict ? wordsOf(pair.verdict) : formatPercent(pair.score)}
    </Badge>
  );
}
