/** To a few decimal places, which keeps replies and model files short. Never -0. */
export function rounded(value: number, places = 4): number {
  const scale = 10 ** places;
  return Math.round(value * scale) / scale || 0;
}
