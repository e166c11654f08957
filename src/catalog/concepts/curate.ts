// What people do to concepts. Each change is stored as verdicts, which every later rebuild obeys.
import { InputError, NotFoundError } from '../../common/errors.js';
import { checkLimit } from '../../common/limits.js';
import { conceptOf } from '../../matching/concepts/concept-of.js';
import type { Verdict } from '../../matching/field.js';
import type { Concept } from '../../store/generated/client.js';
import { newId } from '../../store/new-id.js';
import { storableText } from '../../store/storable.js';
import type { Transaction } from '../../store/store.js';
import { insertRows, upsertRows } from '../../store/write-rows.js';
import { lockForVerdict } from './lock-schema.js';
import { succeed } from './succeed.js';

/** The concept that an id stands for now, with its domain's schema locked. */
async function lockConcept(tx: Transaction, id: string): Promise<Concept> {
  const named = await tx.concept.findUnique({ where: { id } });
  if (named) await lockForVerdict(tx, named.domainId);
  const current = await tx.concept.findUnique({ where: { id }, include: { successor: true } });
  if (!current) throw new NotFoundError('There is no such concept.');
  return current.successor ?? current;
}

function checkedName(given: string): string {
  checkLimit('nameLength', given.length);
  if (!/[\p{L}\p{N}]/u.test(given)) throw new InputError("A concept's name needs a letter or a digit.");
  return storableText(given.trim());
}

async function membersOf(tx: Transaction, conceptId: string): Promise<string[]> {
  const members = await tx.conceptMember.findMany({ where: { conceptId, element: { removedAt: null } } });
  return members.map(({ elementId }) => elementId);
}

async function saveVerdicts(
  tx: Transaction,
  elementIds: string[],
  judged: { conceptId: string; verdict: Verdict; author: string },
): Promise<void> {
  const createdAt = new Date();
  const rows = elementIds.map((elementId) => ({ id: newId(), elementId, ...judged, createdAt }));
  await upsertRows(tx, 'MemberVerdict', ['elementId', 'conceptId'], rows);
}

/** Puts the elements in the concept for good. An element has one concept, so its other acceptances lapse. */
async function admit(tx: Transaction, conceptId: string, elementIds: string[], author: string): Promise<void> {
  await tx.$executeRaw`DELETE FROM "MemberVerdict" WHERE "elementId" = ANY(${elementIds}::uuid[]) AND verdict = 'ACCEPTED'`;
  await saveVerdicts(tx, elementIds, { conceptId, verdict: 'ACCEPTED', author });
  const members = elementIds.map((elementId) => ({ elementId, conceptId }));
  await upsertRows(tx, 'ConceptMember', ['elementId'], members);
  await tx.concept.update({ where: { id: conceptId }, data: { curated: true } });
}

async function checkInDomain(tx: Transaction, domainId: string, elementIds: string[]): Promise<void> {
  const found = await tx.element.count({ where: { id: { in: elementIds }, domainId } });
  if (found < elementIds.length) throw new NotFoundError("Not every element is in the concept's domain.");
}

/** Each function here gives the id of the concept that results. */
export async function createConcept(
  tx: Transaction,
  domainId: string,
  { name, elementIds }: { name: string; elementIds: string[] },
  author: string,
): Promise<string> {
  const concept = conceptOf({ id: newId(), name: checkedName(name), curated: true }, new Set(), []);
  const members = [...new Set(elementIds)];
  await lockForVerdict(tx, domainId);
  await checkInDomain(tx, domainId, members);
  await insertRows(tx, 'Concept', [{ ...concept, domainId, named: true }]);
  await admit(tx, concept.id, members, author);
  return concept.id;
}

/** Accepts all its present members, and gives it a name if there is one. */
export async function acceptConcept(
  tx: Transaction,
  conceptId: string,
  author: string,
  name?: string,
): Promise<string> {
  const { id } = await lockConcept(tx, conceptId);
  if (name !== undefined) await tx.concept.update({ where: { id }, data: { name: checkedName(name), named: true } });
  await admit(tx, id, await membersOf(tx, id), author);
  return id;
}

/** A null verdict withdraws the standing one. */
export async function judgeMember(
  tx: Transaction,
  { conceptId, elementId, verdict }: { conceptId: string; elementId: string; verdict: Verdict | null },
  author: string,
): Promise<string> {
  const { id, domainId } = await lockConcept(tx, conceptId);
  await checkInDomain(tx, domainId, [elementId]);
  const pair = { elementId, conceptId: id };
  if (verdict === 'ACCEPTED') await admit(tx, id, [elementId], author);
  else if (verdict === null) await tx.memberVerdict.deleteMany({ where: pair });
  else {
    await saveVerdicts(tx, [elementId], { conceptId: id, verdict, author });
    await tx.conceptMember.deleteMany({ where: pair });
    await tx.concept.update({ where: { id }, data: { curated: true } });
  }
  return id;
}

/** The other concepts' ids lead to the merged one from now on. */
export async function mergeConcepts(
  tx: Transaction,
  conceptId: string,
  otherIds: string[],
  author: string,
): Promise<string> {
  const { id, domainId } = await lockConcept(tx, conceptId);
  const named = await tx.concept.findMany({ where: { id: { in: otherIds }, domainId } });
  if (named.length < new Set(otherIds).size)
    throw new NotFoundError("Not every other concept is in this one's domain.");
  const lostIds = named.map((other) => other.successorId ?? other.id).filter((otherId) => otherId !== id);
  if (lostIds.length === 0) throw new InputError('Name at least one other concept to merge into this one.');
  await succeed(tx, new Map(lostIds.map((lostId) => [lostId, id])));
  await admit(tx, id, await membersOf(tx, id), author);
  return id;
}

/** Moves some members to a new concept, and accepts the rest where they are. */
export async function splitConcept(
  tx: Transaction,
  conceptId: string,
  part: { name: string; elementIds: string[] },
  author: string,
): Promise<string> {
  const { id, domainId } = await lockConcept(tx, conceptId);
  const staying = new Set(await membersOf(tx, id));
  const leaving = [...new Set(part.elementIds)];
  if (leaving.length === 0 || !leaving.every((elementId) => staying.delete(elementId))) {
    throw new InputError("Name one or more of the concept's members to split off.");
  }
  // The later verdict holds, so a copy of a form that is left behind follows the copy that moves.
  await admit(tx, id, [...staying], author);
  return createConcept(tx, domainId, part, author);
}
