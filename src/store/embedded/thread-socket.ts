import { Duplex } from 'node:stream';

/** Sends a request in the wire protocol to the database, and gives its whole reply. */
export type Exchange = (request: Uint8Array) => Promise<Uint8Array>;

/** The messages AuthenticationOk and ReadyForQuery. */
const WELCOME = Buffer.from('R\0\0\0\x08\0\0\0\0Z\0\0\0\x05I', 'latin1');
const TERMINATE = 'X'.charCodeAt(0);

/** What node-postgres takes for a socket, so that one driver serves both databases. */
export class ThreadSocket extends Duplex {
  private welcomed = false;

  constructor(private readonly exchange: Exchange) {
    super({ allowHalfOpen: false });
  }

  connect(): void {
    process.nextTick(() => this.emit('connect'));
  }

  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}
  override _read(): void {}

  /** The driver corks the messages of a query, so they arrive here together, as PGlite needs them. */
  override _writev(chunks: { chunk: Buffer }[], done: (error?: Error) => void): void {
    this.answer(Buffer.concat(chunks.map(({ chunk }) => chunk))).then((reply) => {
      done();
      this.push(reply);
    }, done);
  }

  private async answer(request: Buffer): Promise<Uint8Array | null> {
    if (request[0] === TERMINATE) return null;
    if (this.welcomed) return this.exchange(request);
    this.welcomed = true;
    return WELCOME;
  }
}
