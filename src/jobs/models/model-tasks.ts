// What the registry's jobs do in a thread.
import { shareOf, type OnProgress } from '../../common/progress.js';
import { decodeModel, type Model, type ModelKind } from '../../pipeline/model-file.js';
import type { UsedSource } from '../../registry/create-version.js';
import { assess, extentOf, type Assessment } from '../../registry/evidence.js';
import type { Trial } from '../../registry/gate.js';
import { openModel, type ModelFile } from '../../registry/model-files.js';
import { packModel, type PackedModel } from '../../registry/pack-model.js';
import { isAmong, splitSources, type EarlierSides } from '../../registry/split-sources.js';
import type { ChangeOutcome } from '../../store/generated/enums.js';
import type { TreeRules } from '../../trees/model.js';
import type { Aids, GivenAnswer, OpenSource } from './learner.js';
import { distinctSources, LEARNERS } from './learners.js';
import type { Material } from './supplies.js';

function open({ kind, stored, labels }: Material): { sources: OpenSource[]; aids: Aids } {
  const sources = stored.flatMap((each) => LEARNERS[kind].open(each));
  return { sources, aids: { labels: labels && openModel<'LABELS'>(labels).data } };
}

function assessOn(kind: ModelKind, sources: OpenSource[], model: unknown, aids: Aids): Assessment {
  const learner = LEARNERS[kind];
  return assess(extentOf(sources), learner.headline, learner.judge(sources, model, aids));
}

export interface TrainingOrder
  extends Material, Pick<Model, 'domain' | 'algorithm' | 'parameters' | 'seed' | 'description'> {
  base?: ModelFile;
  rules?: TreeRules;
  earlier: EarlierSides;
}

export interface Trained {
  packed: PackedModel;
  sources: UsedSource[];
  assessment: Assessment;
}

export function trainVersion(order: TrainingOrder, onProgress: OnProgress): Trained {
  const { kind, domain, algorithm, seed, description } = order;
  const { sources: all, aids } = open(order);
  const sources = distinctSources(all);
  const { by, heldOut } = splitSources(sources, order.earlier);
  const base = order.base && openModel(order.base);
  const learnFrom = sources.filter((source) => !heldOut.has(source));
  const data = LEARNERS[kind].train(learnFrom, {
    ...aids,
    algorithm,
    seed,
    base: base?.data,
    rules: order.rules,
    onProgress: shareOf(onProgress, 0.02, 0.95),
  });

  const parameters = { ...order.parameters, splitBy: by };
  const model = { kind, domain, algorithm, parameters, seed, description, credit: base?.credit ?? '', data } as Model;
  const roleOf = (source: OpenSource): UsedSource['role'] =>
    heldOut.has(source) ? 'HELD_OUT' : source.known > 0 ? 'LEARNED' : 'VOCABULARY';
  return {
    packed: packModel(model),
    assessment: assessOn(
      kind,
      sources.filter((source) => heldOut.has(source)),
      data,
      aids,
    ),
    sources: sources.map((source) => {
      const { id: sourceId, key, name, site, correctionIds } = source;
      return { sourceId, role: roleOf(source), key, name, site, correctionIds };
    }),
  };
}

export interface TrialOrder extends Material {
  candidate: ModelFile;
  incumbent: ModelFile | null;
  /** The ids and keys of what either version learned from. */
  learned: Set<string>;
}

export function judgeVersions(order: TrialOrder): Trial {
  const { sources, aids } = open(order);
  const known = sources.filter((source) => source.known > 0);
  const seen = known.filter((source) => isAmong(source, order.learned));
  const seenKeys = new Set(seen.map((source) => source.key));
  const unseen = distinctSources(known.filter((source) => !seenKeys.has(source.key)));
  const judge = (file: ModelFile): Assessment => assessOn(order.kind, unseen, openModel(file).data, aids);
  return {
    candidate: judge(order.candidate),
    incumbent: order.incumbent && judge(order.incumbent),
    leftOut: extentOf(seen).sources,
  };
}

export interface ChangedAnswer extends Pick<GivenAnswer, 'sourceId' | 'item' | 'aspect'> {
  before: string | null;
  after: string | null;
  wanted: string | null;
  outcome: ChangeOutcome;
}

export function diffVersions(order: Material & { from: ModelFile; to: ModelFile }): {
  sources: number;
  changes: ChangedAnswer[];
} {
  const { sources, aids } = open(order);
  const answersOf = (file: ModelFile): GivenAnswer[] =>
    LEARNERS[order.kind].answer(sources, openModel(file).data, aids);
  const earlier = answersOf(order.from);
  const changes = answersOf(order.to).flatMap(({ given: after, verdict, ...place }, index) => {
    const { given: before, verdict: verdictBefore } = earlier[index]!;
    if (before === after) return [];
    return {
      ...place,
      before,
      after,
      wanted: verdict?.wanted ?? null,
      outcome: outcomeOf(verdictBefore?.right, verdict?.right),
    };
  });
  return { sources: sources.length, changes };
}

function outcomeOf(wasRight: boolean | undefined, isRight: boolean | undefined): ChangeOutcome {
  if (wasRight === undefined || isRight === undefined) return 'UNKNOWN';
  if (isRight) return wasRight ? 'STILL_RIGHT' : 'MENDED';
  return wasRight ? 'BROKEN' : 'STILL_WRONG';
}

/** Checks a file from outside. */
export function packModelFile(bytes: Uint8Array): PackedModel {
  return packModel(decodeModel(bytes, 'file'));
}
