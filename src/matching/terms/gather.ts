/** `flatMap` for the loops that run for every word: V8's own is several times slower. */
export function gather<T, U>(items: readonly T[], listOf: (item: T, index: number) => readonly U[]): U[] {
  const all: U[] = [];
  items.forEach((item, index) => {
    for (const member of listOf(item, index)) all.push(member);
  });
  return all;
}
