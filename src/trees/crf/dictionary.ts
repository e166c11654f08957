import type { Feature } from './types.js';

/** Numbers names in the order in which they come. One that was given its names at the start takes no more. */
export class Dictionary<Name extends Feature = Feature> {
  readonly names: Name[] = [];
  private readonly ids = new Map<Name, number>();
  private readonly closed: boolean = false;

  constructor(names?: readonly Name[]) {
    for (const name of names ?? []) this.idOf(name);
    this.closed = names !== undefined;
  }

  /** -1 for a name that a closed dictionary lacks. */
  idOf(name: Name): number {
    const id = this.ids.get(name);
    if (id !== undefined) return id;
    if (this.closed) return -1;
    this.ids.set(name, this.names.length);
    return this.names.push(name) - 1;
  }
}

/** Numbers the distinct lists of features that cliques carry, so that cliques with the same list share their potentials. */
export class Contexts {
  /** The feature ids of each context. */
  readonly lists: number[][] = [];
  private readonly keys = new Dictionary();

  constructor(readonly features: Dictionary) {}

  idOf(names: readonly Feature[]): number {
    const id = this.keys.idOf(names.length === 1 ? names[0]! : `${names.join('\0')}\0`);
    this.lists[id] ??= names.map((name) => this.features.idOf(name)).filter((feature) => feature >= 0);
    return id;
  }
}
