import { Checkbox, Code, Divider, Input, Stack, Text, TextInput } from '@mantine/core';
import { useInputState, useSet } from '@mantine/hooks';
import { Search, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { mutate } from '../client/use-action.js';
import { useConnection } from '../client/use-connection.js';
import { useUndoable } from '../client/use-undoable.js';
import {
  AnnotateNodeDocument,
  ConfirmTreeDocument,
  TreeNodesDocument,
  UndoNodeCorrectionDocument,
  type StoredDocumentQuery,
} from '../generated/graphql.js';
import { AnswerInput } from '../parts/answer-input.js';
import { ConfidenceBadge } from '../parts/confidence.js';
import { ShowMore } from '../parts/data-table.js';
import { Facts } from '../parts/facts.js';
import { describeAnswer } from '../parts/format.js';
import { KeyBar, type Command } from '../parts/key-bar.js';
import { Panel, PanelBar, Scroller, Split } from '../parts/layout.js';
import { stepFrom } from '../parts/rows.js';
import { Empty, Loaded } from '../parts/states.js';
import { useSettings } from '../shell/address.js';
import { useCanEdit } from '../shell/viewer.js';
import { NodeTree, shownNodes, type ShownNode } from './node-tree.js';

export type StoredDocument = NonNullable<StoredDocumentQuery['document']>;

const INPUT_ID = 'node-label';

/** A document's tree, the label of its current node, and the keys that correct it. */
export function TreeBoard({ document: stored }: { document: StoredDocument }): ReactNode {
  const { id } = stored;
  const canEdit = useCanEdit();
  const [settings, change] = useSettings();
  const select = (node?: string): void => change({ node });
  const labelledOnly = settings.has('labelled');
  const [search, setSearch] = useInputState('');
  const collapsed = useSet<string>();
  const toggle = (path: string): void => void (collapsed.delete(path) || collapsed.add(path));
  const query = useConnection(TreeNodesDocument, { id, labelledOnly }, ({ document }) => document?.labelling.nodes);
  const found = (query.data?.nodes ?? []).filter(({ name, text, label }) =>
    `${name} ${text ?? ''} ${label ?? ''}`.toLowerCase().includes(search.toLowerCase()),
  );
  const nodes = shownNodes(found, collapsed);
  const current = nodes.find((node) => node.id === settings.get('node'));

  const { record, undo, status } = useUndoable(([made]) => mutate(UndoNodeCorrectionDocument, { id: made! }), select);
  const correct = (label: string | null): void =>
    record(current?.id, describeAnswer('label', label), async () => [
      (await mutate(AnnotateNodeDocument, { id, xpath: current!.path, label })).correction,
    ]);
  const confirm = (): void =>
    record(current?.id, 'The whole document is confirmed.', async () => [
      (await mutate(ConfirmTreeDocument, { id })).correction,
    ]);
  const commands: Command[] = [
    { keys: ['J', 'ArrowDown'], name: 'Next', run: () => select(stepFrom(nodes, current?.id, 1)?.id) },
    { keys: ['K', 'ArrowUp'], name: 'Back', run: () => select(stepFrom(nodes, current?.id, -1)?.id) },
    { keys: ['ArrowLeft'], run: current && (() => collapsed.add(current.id)) },
    { keys: ['ArrowRight'], run: current && (() => collapsed.delete(current.id)) },
    { keys: ['E'], name: 'Edit', run: canEdit && current && (() => document.getElementById(INPUT_ID)?.focus()) },
    { keys: ['N'], name: 'No label', run: canEdit && current && (() => correct(null)) },
    { keys: ['A'], name: 'All right', run: canEdit && confirm },
    { keys: ['U', 'mod+Z'], name: 'Undo', run: canEdit && undo },
  ];
  return (
    <Split>
      <Panel>
        <PanelBar>
          <TextInput
            type="search"
            size="xs"
            w={240}
            aria-label="Find in the loaded nodes"
            placeholder={query.hasNextPage ? 'Find in the loaded nodes' : 'Find'}
            leftSection={<Search size={14} />}
            value={search}
            onChange={setSearch}
          />
          <Checkbox
            size="xs"
            ml="auto"
            label="Only labelled nodes"
            checked={labelledOnly}
            onChange={() => change({ labelled: labelledOnly ? null : 1 })}
          />
        </PanelBar>
        <Scroller label="The tree">
          <Loaded query={query}>
            {() =>
              nodes.length > 0 ? (
                <NodeTree nodes={nodes} currentId={current?.id} onSelect={select} onToggle={toggle} />
              ) : (
                <Empty icon={SearchX} title="No node matches" color="gray" />
              )
            }
          </Loaded>
        </Scroller>
        <ShowMore query={query} />
        <KeyBar commands={commands} status={status} />
      </Panel>
      <NodePanel stored={stored} node={current} onCorrect={correct} />
    </Split>
  );
}

interface NodePanelProps {
  stored: StoredDocument;
  node: ShownNode | undefined;
  onCorrect(label: string | null): void;
}

function NodePanel({ stored, node, onCorrect }: NodePanelProps): ReactNode {
  const certain = node && (node.corrected || node.confidence !== null);
  return (
    <Panel
      title="Node"
      actions={certain && <ConfidenceBadge confidence={node.confidence ?? 1} reviewed={node.corrected} />}
    >
      <Scroller label="The node and the record">
        {node ? (
          <Stack p="md" gap="sm">
            <Input.Wrapper id={INPUT_ID} label="Label" size="xs">
              <AnswerInput
                key={node.id}
                id={INPUT_ID}
                value={node.label}
                suggestions={stored.domain.nodeLabels}
                onChange={onCorrect}
              />
            </Input.Wrapper>
            <Facts
              nameWidth={40}
              facts={[
                ['Path', <Code key="path">{node.path}</Code>],
                ['Text', node.text],
              ]}
            />
          </Stack>
        ) : (
          <Text c="dimmed" p="md">
            Click a node to see its label, or to give it one.
          </Text>
        )}
        <Divider color="var(--line)" />
        <PanelBar>
          <Text fw={600}>Record</Text>
        </PanelBar>
        <Text
          component="pre"
          ff="monospace"
          size="xs"
          lh={1.6}
          p="md"
          style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}
        >
          {JSON.stringify(stored.labelling.record, null, 2)}
        </Text>
      </Scroller>
    </Panel>
  );
}
