// Runs PGlite off the main thread. Each message is a request in PostgreSQL's wire protocol, and gets one reply;
// null closes the database. An empty first reply says that it is open.
import { parentPort, workerData } from 'node:worker_threads';
import { openPglite } from './open-pglite.js';

const port = parentPort!;
const pglite = await openPglite(workerData as string);

port.on('message', async (request: Uint8Array | null) => {
  if (request === null) {
    await pglite.close();
    return port.close();
  }
  const chunks: Uint8Array[] = [];
  await pglite.execProtocolRawStream(request, { syncToFs: false, onRawData: (bytes) => chunks.push(bytes.slice()) });
  port.postMessage(Buffer.concat(chunks));
});
port.postMessage(new Uint8Array());
