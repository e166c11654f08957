/**
 * Yields `work`'s results in the items' order, with up to `ahead` items under way.
 * A slow reader holds the work back, so that memory doesn't grow with the number of items.
 */
export async function* mapAhead<T, R>(
  items: Iterable<T>,
  ahead: number,
  work: (item: T) => Promise<R>,
): AsyncGenerator<R> {
  const underWay: Promise<R>[] = [];
  for (const item of items) {
    const result = work(item);
    result.catch(() => {}); // It is thrown in its turn.
    if (underWay.push(result) >= ahead) yield await underWay.shift()!;
  }
  while (underWay.length > 0) yield await underWay.shift()!;
}
