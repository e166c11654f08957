import { readForms } from '../../catalog/concepts/read-forms.js';
import { readConcepts, readCopies, readMembers, readVerdicts } from '../../catalog/concepts/read-schema.js';
import { saveSchema, type SchemaUpdate } from '../../catalog/concepts/save-schema.js';
import { readLag, type SchemaLag } from '../../catalog/concepts/schema-lag.js';
import { formSignature } from '../../matching/concepts/entries.js';
import type { Members } from '../../matching/concepts/types.js';
import type { MediatedSchema } from '../../store/generated/client.js';
import type { JobContext, JobOutcome } from '../job-handler.js';
import type { Services } from '../services.js';
import type { TaskOptions } from '../threads.js';

/** Brings a domain's concepts up to its forms and verdicts. Work that a verdict overtook is done again. */
export async function updateConcepts(
  services: Services,
  domainId: string,
  options: TaskOptions & { rebuild?: boolean } = {},
): Promise<void> {
  for (;;) {
    const lag = await readLag(services.store.db, domainId);
    const mustRebuild = options.rebuild || lag.needsRebuild;
    if (!mustRebuild && lag.unplaced === 0) return;
    const update = await (mustRebuild ? rebuild(services, lag.state, options) : join(services, lag));
    if (await services.store.write((tx) => saveSchema(tx, update))) return;
  }
}

export async function conceptsJob({ rebuild }: { rebuild: boolean }, context: JobContext): Promise<JobOutcome> {
  const { services, job, signal, onProgress } = context;
  await updateConcepts(services, job.domainId!, { rebuild, signal, onProgress });
  return {};
}

async function rebuild(
  { store: { db }, threads }: Services,
  state: MediatedSchema,
  options: TaskOptions,
): Promise<SchemaUpdate> {
  const { domainId } = state;
  const forms = await readForms(db, domainId, 'all');
  const previous = { concepts: await readConcepts(db, domainId), members: await readMembers(db, domainId) };
  const order = { forms, previous, verdicts: await readVerdicts(db, domainId) };
  // A job is followed by its progress, and a caller who waits has only a small domain.
  const built = await (options.onProgress
    ? threads.run('buildConcepts', order, options)
    : threads.runBrief('buildConcepts', order));
  const living = new Set(built.concepts.map(({ id }) => id));
  const placedForms = forms.filter(({ fields }) => fields.length > 0).length;
  return {
    state: {
      ...state,
      distinctForms: built.forms,
      placedForms,
      builtForms: placedForms,
      changedForms: 0,
      judged: false,
    },
    forms,
    concepts: built.concepts,
    members: new Map([...built.members].filter(([id, conceptId]) => previous.members.get(id) !== conceptId)),
    leavers: [...previous.members.keys()].filter((id) => !built.members.has(id)),
    dissolved: new Map(previous.concepts.flatMap(({ id }) => (living.has(id) ? [] : [[id, built.successors.get(id)]]))),
  };
}

/** Places new forms, and moves no member. A changed form keeps its places until the next rebuild. */
async function join({ store: { db }, threads }: Services, { state }: SchemaLag): Promise<SchemaUpdate> {
  const forms = await readForms(db, state.domainId, 'unplaced');
  const present = forms.filter(({ fields }) => fields.length > 0);
  const signatures = new Map(present.flatMap((form) => (form.signature === null ? [[form, formSignature(form)]] : [])));
  const copies = await readCopies(db, state.domainId, [...signatures.values()]);
  const distinct = [...signatures.keys()].filter((form) => !copies.has(signatures.get(form)!));
  const concepts = distinct.length > 0 ? await readConcepts(db, state.domainId) : [];
  const joined = await threads.runBrief('joinConcepts', { concepts, forms: distinct });
  const members: Members = joined.members;
  for (const [{ fields }, signature] of signatures) {
    copies.get(signature)?.forEach((conceptId, index) => conceptId && members.set(fields[index]!.id, conceptId));
  }
  const changed = forms.filter(({ signature }) => signature !== null).length;
  const counts = {
    distinctForms: state.distinctForms + joined.forms,
    placedForms: state.placedForms - changed + present.length,
    changedForms: state.changedForms + changed,
  };
  return { state: { ...state, ...counts }, forms, concepts: joined.changed, members };
}
