import { EventEmitter, on } from 'node:events';
import { LIMITS, LimitError } from '../../common/limits.js';
import type { EventName, StoreEvent } from '../../store/events.js';
import type { Context } from './context.js';

interface StreamOptions<Name extends EventName, Value> {
  /** Which events this subscriber wants. */
  filter?(event: StoreEvent<Name>): boolean;
  /** What to send for an event; null sends nothing, as for something deleted since. */
  load(event: StoreEvent<Name>): Promise<Value | null>;
  /** Is sent as if it had happened, at the start and after a lost connection, so that the present state is never missed. */
  catchUp?: StoreEvent<Name>;
  /** Ends the subscription after this value. */
  isLast?(value: Value): boolean;
}

/** What a `@Subscription`'s `subscribe` returns. Each value is the `@Root()` of its resolver. */
export function eventStream<Name extends EventName, Value>(
  context: Context,
  name: Name,
  { filter = () => true, load, catchUp, isLast }: StreamOptions<Name, Value>,
): AsyncIterableIterator<Value> {
  const inbox = new EventEmitter();
  const events = on(inbox, 'event') as AsyncIterableIterator<[StoreEvent<Name>]>;
  let waiting = 0;
  const receive = (event: StoreEvent<Name> | undefined): void => {
    if (!event || !filter(event)) return;
    inbox.emit('event', event);
    if (++waiting > LIMITS.waitingEvents.max) unsubscribe();
  };
  const bus = context.services.store.events;
  const stops = [bus.on(name, receive), bus.onReconnect(() => receive(catchUp))];
  const unsubscribe = (): void => stops.forEach((stop) => stop());
  receive(catchUp);

  async function* values(): AsyncGenerator<Value> {
    try {
      for await (const [event] of events) {
        if (waiting-- > LIMITS.waitingEvents.max) throw new LimitError('waitingEvents');
        context.rows = 0;
        const value = await load(event);
        if (value === null) continue;
        yield value;
        if (isLast?.(value)) return;
      }
    } finally {
      unsubscribe();
    }
  }

  // A generator that is waiting can't be ended from outside, so the events that it waits for are ended instead.
  const generator = values();
  const end = generator.return.bind(generator);
  generator.return = async (value) => {
    unsubscribe();
    await events.return!();
    return end(value);
  };
  return generator;
}
