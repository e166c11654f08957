// Runs PGlite off the main thread. Each message is a request in PostgreSQL's wire protocol, and gets one reply;
// null closes the database. An empty first reply says that it is open, and a string says why the thread is ending.
import { parentPort, workerData } from 'node:worker_threads';
import { openPglite } from './open-pglite.js';

/** How an ErrorResponse of either severity begins. */
const FATAL_ERRORS = ['SFATAL\0VFATAL\0', 'SPANIC\0VPANIC\0'];

const port = parentPort!;
const pglite = await openPglite(workerData as string);

port.on('message', async (request: Uint8Array | null) => {
  if (request === null) {
    await pglite.close();
    return port.close();
  }
  const chunks: Buffer[] = [];
  const onRawData = (bytes: Uint8Array): void => {
    const chunk = Buffer.from(bytes);
    chunks.push(chunk);
    endIfFatal(chunk);
  };
  await pglite.execProtocolRawStream(request, { syncToFs: false, onRawData });
  port.postMessage(Buffer.concat(chunks));
});
port.postMessage(new Uint8Array());

/** PostgreSQL exits after such an error, as when its log can't be written. PGlite would carry on, with unsound memory. */
function endIfFatal(chunk: Buffer): void {
  const start = FATAL_ERRORS.map((mark) => chunk.indexOf(mark)).find((index) => index >= 0);
  if (start === undefined) return;
  const fields = chunk.toString('utf8', start).split('\0');
  port.postMessage(fields.find((field) => field.startsWith('M'))?.slice(1) ?? 'a fatal error');
  process.exit(1);
}
