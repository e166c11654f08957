/** To four decimal places, which keeps replies and model files short. Never -0. */
export function rounded(value: number): number {
  return Math.round(value * 1e4) / 1e4 || 0;
}
