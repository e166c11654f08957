/** The outcome of one check. Only `FAIL` makes the exit status non-zero. */
export interface Finding {
  status: 'ok' | 'warn' | 'FAIL';
  text: string;
}
