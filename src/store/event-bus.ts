import { EventEmitter } from 'node:events';
import type { Database } from './database.js';
import type { EventName, StoreEvent } from './events.js';
import type { Transaction } from './store.js';

const CHANNEL = 'formlex_events';
const RECONNECTED = Symbol('reconnected');

type PublishHook = (tx: Transaction, events: StoreEvent[]) => Promise<void>;

/** Carries events to every process on the database, this one included. */
export class EventBus {
  private readonly emitter = new EventEmitter().setMaxListeners(0);
  private readonly hooks: PublishHook[] = [];

  static async open(database: Database): Promise<EventBus> {
    const bus = new EventBus();
    await database.listen(CHANNEL, {
      onMessage: (payload) => {
        const event = JSON.parse(payload) as StoreEvent;
        bus.emitter.emit(event.name, event);
      },
      onReconnect: () => bus.emitter.emit(RECONNECTED),
    });
    return bus;
  }

  /** The events are heard if and when the transaction commits. */
  async publish(tx: Transaction, ...events: StoreEvent[]): Promise<void> {
    if (events.length === 0) return;
    const payloads = events.map((event) => JSON.stringify(event));
    await tx.$executeRaw`SELECT pg_notify(${CHANNEL}, payload) FROM unnest(${payloads}::text[]) AS payload`;
    for (const hook of this.hooks) await hook(tx, events);
  }

  /** Gives the function that stops listening. */
  on<Name extends EventName>(name: Name, listener: (event: StoreEvent<Name>) => void): () => void {
    this.emitter.on(name, listener);
    return () => void this.emitter.off(name, listener);
  }

  /** Events may have been missed while the connection was down: whatever they keep fresh must be read again. */
  onReconnect(listener: () => void): () => void {
    this.emitter.on(RECONNECTED, listener);
    return () => void this.emitter.off(RECONNECTED, listener);
  }

  /** Runs in the publisher's transaction, and so once an event, however many processes listen. */
  onPublish(hook: PublishHook): void {
    this.hooks.push(hook);
  }
}
