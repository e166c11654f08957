/** Told how much of a long task is done, from 0 to 1. */
export type OnProgress = (fraction: number) => void;
