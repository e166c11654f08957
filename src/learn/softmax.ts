/** Turns scores in log-odds into probabilities that sum to 1. */
export function softmax(scores: number[]): number[] {
  let top = -Infinity;
  for (const score of scores) top = Math.max(top, score);
  let total = 0;
  const odds = scores.map((score) => {
    const value = Math.exp(score - top);
    total += value;
    return value;
  });
  return odds.map((value) => value / total);
}
