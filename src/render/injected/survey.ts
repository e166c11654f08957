import { findFields, type Control } from './find-fields.js';
import { FlatTree, type Entry } from './flat-tree.js';
import { Sight } from './sight.js';

/** One look at the document: its elements, what of them can be seen, and its fields. */
export interface Survey {
  tree: FlatTree;
  sight: Sight;
  controls: Control[];
  parts: Set<Entry>;
  frames: Entry[];
}

export function survey(): Survey {
  const tree = new FlatTree();
  const sight = new Sight();
  const frames = tree.entries.filter(
    (entry) => (entry.tag === 'iframe' || entry.tag === 'frame') && sight.isSeen(entry),
  );
  return { tree, sight, frames, ...findFields(tree, sight) };
}
