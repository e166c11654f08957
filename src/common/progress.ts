/** Told how much of a long task is done, from 0 to 1. */
export type OnProgress = (fraction: number) => void;

/** Reports a step's progress as the part of the whole that lies between `start` and `end`. */
export function shareOf(onProgress: OnProgress, start: number, end: number): OnProgress {
  return (fraction) => onProgress(start + fraction * (end - start));
}
