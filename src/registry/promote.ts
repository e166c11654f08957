import { FormlexError } from '../common/errors.js';
import type { Store } from '../store/store.js';
import { decideGate, type GateVerdict, type Trial } from './gate.js';
import { moveAlias } from './move-alias.js';
import { findLiveVersion, PRODUCTION } from './resolve-version.js';
import { checkNotArchived, getVersion, lockVersion, versionName, type Version } from './version.js';

/** Judges a version, and the one that it would replace, on stored sources that neither learned from. */
export type RunTrial = (candidate: Version, incumbent: Version | null) => Promise<Trial>;

export interface GateReport extends GateVerdict {
  incumbent: Version | null;
  /** Null when the version gives the same answers as production, and so needs none. */
  trial: Trial | null;
}

/** What the gate says about a version now. */
export async function consultGate(store: Store, candidate: Version, runTrial: RunTrial): Promise<GateReport> {
  const { kind, domain } = candidate.model;
  const live = await findLiveVersion(store.db, domain.name, kind);
  const incumbent = live && (await getVersion(store.db, live.id));
  const names = { candidate: versionName(candidate), incumbent: incumbent ? versionName(incumbent) : undefined };
  if (incumbent?.checksum === candidate.checksum) {
    const message = `${names.candidate} is the same model as production (${names.incumbent}).`;
    return { refusal: null, message, incumbent, trial: null };
  }
  const trial = await runTrial(candidate, incumbent);
  return { ...decideGate(kind, trial, names), incumbent, trial };
}

export interface Promotion {
  versionId: string;
  force?: boolean | null;
  actor: string;
}

/** Makes a version its domain's production version, if the gate lets it or it is forced. */
export async function promote(
  store: Store,
  { versionId, force, actor }: Promotion,
  runTrial: RunTrial,
): Promise<Version> {
  const candidate = await getVersion(store.db, versionId);
  const { kind, domain } = candidate.model;
  checkNotArchived(candidate);
  // Judging takes too long to hold a lock, so a verdict counts only if production is still what it was judged against.
  for (;;) {
    const report = force ? null : await consultGate(store, candidate, runTrial);
    if (report?.refusal) throw new FormlexError(report.refusal, `${report.message} To promote it anyway, force it.`);
    const done = await store.write(async (tx) => {
      const to = await lockVersion(tx, versionId);
      checkNotArchived(to);
      if (report && (await findLiveVersion(tx, domain.name, kind))?.id !== report.incumbent?.id) return false;
      const reason = force ? 'FORCED' : 'PROMOTED';
      await moveAlias(store, tx, to.model, { alias: PRODUCTION, to, reason, actor, note: report?.message });
      return true;
    });
    if (done) return candidate;
  }
}
