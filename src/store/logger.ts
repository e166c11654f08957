import { pino, stdSerializers, type Logger } from 'pino';
import { redact } from '../net/redact.js';
import type { Settings } from './settings.js';

export type { Logger };

/** Without an error's other properties, in which drivers keep whole rows and their connection's password. */
function describeError(error: Error): unknown {
  const { type, message, code, stack } = stdSerializers.err(error) ?? {};
  return message === undefined ? String(error) : { type, message, code, stack };
}

/** JSON lines on stderr. */
export function createLogger({ logLevel }: Pick<Settings, 'logLevel'>): Logger {
  return pino(
    {
      level: logLevel,
      timestamp: pino.stdTimeFunctions.isoTime,
      hooks: { streamWrite: redact },
      serializers: { err: describeError },
      formatters: { level: (level) => ({ level }) },
    },
    pino.destination({ dest: 2, sync: true }),
  );
}
