import type { Trial } from '../../registry/gate.js';
import { learnedBy } from '../../registry/lineage.js';
import { modelFileOf } from '../../registry/model-files.js';
import type { Version } from '../../registry/version.js';
import type { Domain } from '../../store/generated/client.js';
import type { Services } from '../services.js';
import { gather } from './supplies.js';

/** Of the pages that nobody has reviewed, this many judge by their declared labels. A caller waits for the verdict. */
const TRIAL_SAMPLE = 2_000;

/** Judges two versions on the same sources of a domain: those with known answers that neither version learned from. */
export async function runTrial(
  { store: { db }, threads }: Services,
  domain: Domain,
  candidate: Version,
  incumbent: Version | null,
  signal?: AbortSignal,
): Promise<Trial> {
  const order = {
    ...(await gather(db, domain, candidate.model.kind, TRIAL_SAMPLE, signal)),
    candidate: await modelFileOf(db, candidate),
    incumbent: incumbent && (await modelFileOf(db, incumbent)),
    learned: await learnedBy(db, [candidate, incumbent]),
  };
  return threads.run('judgeVersions', order, { signal });
}
