import type { FrameSlot } from '../../snapshot/frame-capture.js';
import { serialOf } from './dom.js';
import type { Entry } from './flat-tree.js';
import type { Sight } from './sight.js';

/** Which frame an element holds, and where its content begins. */
export function describeFrame(
  entry: Entry,
  sight: Sight,
): Pick<FrameSlot, 'serial' | 'position' | 'source' | 'order' | 'x' | 'y'> {
  const frame = entry.element as HTMLIFrameElement;
  const { x, y } = sight.boxOf(entry);
  const inset = (side: 'Left' | 'Top'): number =>
    frame[`client${side}`] + (Math.round(parseFloat(entry.style[`padding${side}`])) || 0);
  return {
    serial: serialOf(frame),
    position: positionAmong(window, frame.contentWindow),
    source: frame.src,
    order: entry.order,
    x: x + inset('Left'),
    y: y + inset('Top'),
  };
}

/** A frame inside a shadow root is not among its parent's `frames`, and gets -1. */
function positionAmong(parent: Window, child: Window | null): number {
  for (let index = 0; index < parent.length; index++) if (parent[index] === child) return index;
  return -1;
}

export function placeOf(frame: Window): number[] {
  return frame.parent === frame ? [] : [...placeOf(frame.parent), positionAmong(frame.parent, frame)];
}
