import { resolve } from 'node:path';
import { z } from 'zod';
import { readEnvironment } from '../common/environment.js';
import { validate } from '../common/validate.js';

const list = z
  .string()
  .default('')
  .transform((text) => text.split(/[\s,]+/).filter(Boolean));

/** Each is described in .env.example. */
const environmentSchema = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: z.coerce.number().int().min(0).max(65535).default(4000),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'expected postgresql://USER:PASSWORD@HOST:PORT/DATABASE')
    .optional(),
  FORMLEX_DATA_DIR: z.string().default('.formlex'),
  FORMLEX_ALLOW_HOSTS: list,
  FORMLEX_ALLOW_ORIGINS: list.pipe(z.array(z.url({ protocol: /^https?$/ }).transform((url) => new URL(url).origin))),
  FORMLEX_ADMIN_KEY: z.string().optional(),
  FORMLEX_PROXY: z.url().optional(),
  FORMLEX_CONCURRENCY: z.coerce.number().int().positive().optional(),
  FORMLEX_HOST_RATE: z.coerce.number().positive().default(4),
  FORMLEX_WORKER_PORT: z.coerce.number().int().min(0).max(65535).optional(),
  FORMLEX_LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  PUPPETEER_EXECUTABLE_PATH: z.string().optional(),
});

const settingsSchema = environmentSchema.transform((environment) => ({
  host: environment.HOST,
  port: environment.PORT,
  databaseUrl: environment.DATABASE_URL,
  dataDir: resolve(environment.FORMLEX_DATA_DIR),
  allowHosts: environment.FORMLEX_ALLOW_HOSTS,
  allowOrigins: environment.FORMLEX_ALLOW_ORIGINS,
  adminKey: environment.FORMLEX_ADMIN_KEY,
  upstreamProxy: environment.FORMLEX_PROXY,
  concurrency: environment.FORMLEX_CONCURRENCY,
  hostRate: environment.FORMLEX_HOST_RATE,
  workerPort: environment.FORMLEX_WORKER_PORT,
  logLevel: environment.FORMLEX_LOG_LEVEL,
  executablePath: environment.PUPPETEER_EXECUTABLE_PATH,
}));

export type Settings = z.output<typeof settingsSchema>;

/** An empty variable counts as unset. */
export function parseSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.entries(environment).filter(([, value]) => value?.trim());
  return validate(settingsSchema, Object.fromEntries(given), 'Settings');
}

export async function readSettings(): Promise<Settings> {
  return parseSettings(await readEnvironment());
}
