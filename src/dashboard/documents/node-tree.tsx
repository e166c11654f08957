import { Badge } from '@mantine/core';
import { Check, ChevronRight } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { TreeNodeFragment } from '../generated/graphql.js';
import { gradeOf } from '../parts/confidence.js';
import { formatPercent } from '../parts/format.js';
import classes from './tree.module.css';

export interface ShownNode extends TreeNodeFragment {
  /** Its path. */
  id: string;
  /** Undefined if nothing is below it. */
  expanded: boolean | undefined;
}

interface NodeTreeProps {
  nodes: ShownNode[];
  currentId: string | undefined;
  onSelect(id: string): void;
  onToggle(id: string): void;
}

const [INDENT, DEEPEST_INDENT] = [14, 24];

/** Leaves out what is below a collapsed node. */
export function shownNodes(nodes: TreeNodeFragment[], collapsed: ReadonlySet<string>): ShownNode[] {
  let hidden: string | undefined;
  return nodes.flatMap((node, index) => {
    if (hidden && node.path.startsWith(hidden)) return [];
    const expanded = nodes[index + 1]?.path.startsWith(`${node.path}/`) ? !collapsed.has(node.path) : undefined;
    hidden = expanded === false ? `${node.path}/` : undefined;
    return { ...node, id: node.path, expanded };
  });
}

export function NodeTree({ nodes, currentId, onSelect, onToggle }: NodeTreeProps): ReactNode {
  const tree = useRef<HTMLDivElement>(null);
  useEffect(() => {
    tree.current?.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' });
  }, [currentId]);
  const shallowest = nodes.reduce((least, { depth }) => Math.min(least, depth), Infinity);
  return (
    <div ref={tree} className={classes.tree} role="tree" aria-label="Nodes">
      {nodes.map((node) => (
        <div
          key={node.id}
          className={classes.node}
          style={{ paddingLeft: 12 + INDENT * Math.min(node.depth - shallowest, DEEPEST_INDENT) }}
          role="treeitem"
          aria-level={node.depth + 1}
          aria-selected={node.id === currentId}
          aria-expanded={node.expanded}
          onClick={() => onSelect(node.id)}
        >
          <ChevronRight size={14} className={classes.toggle} onClick={() => onToggle(node.id)} />
          <span className={classes.name} data-kind={node.kind}>
            {{ ELEMENT: `<${node.name}>`, ATTRIBUTE: `@${node.name}`, TEXT: '' }[node.kind]}
          </span>
          <span className={classes.text}>{node.text}</span>
          <LabelBadge node={node} />
        </div>
      ))}
    </div>
  );
}

function LabelBadge({ node: { label, confidence, corrected } }: { node: TreeNodeFragment }): ReactNode {
  if (label === null) return null;
  const { color } = gradeOf({ confidence: confidence ?? 1, reviewed: corrected });
  return (
    <Badge color={color} flex="none" ml={4} leftSection={corrected && <Check size={12} />}>
      {label}
      {!corrected && confidence !== null && ` · ${formatPercent(confidence)}`}
    </Badge>
  );
}
