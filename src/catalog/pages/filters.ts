import type { Domain, Prisma } from '../../store/generated/client.js';
import { storableText } from '../../store/storable.js';
import type { Transaction } from '../../store/store.js';

/** What is null or absent lets everything through. */
export interface Filter {
  url?: string | null;
  text?: string | null;
  label?: string | null;
  type?: string | null;
  minConfidence?: number | null;
  maxConfidence?: number | null;
  versionId?: string | null;
  changedSince?: Date | null;
  changedBefore?: Date | null;
  purpose?: string | null;
  kind?: string | null;
}

type Counts = Pick<Domain, 'pageCount' | 'formCount' | 'elementCount'>;

/** One domain, or all of them. */
export interface Scope {
  where: { domainId?: string | { in: [] } };
  /** Read from the domains' own rows, and so as quick for a million forms as for ten. */
  count(what: keyof Counts): Promise<number>;
}

export async function scopeOf(db: Transaction, domainName: string | null | undefined): Promise<Scope> {
  if (domainName == null) {
    const count = async (what: keyof Counts): Promise<number> =>
      (await db.domain.aggregate({ _sum: { pageCount: true, formCount: true, elementCount: true } }))._sum[what] ?? 0;
    return { where: {}, count };
  }
  const domain = await db.domain.findUnique({ where: { name: storableText(domainName) } });
  return { where: { domainId: domain?.id ?? { in: [] } }, count: async (what) => domain?.[what] ?? 0 };
}

export function isEmpty(filter: Filter): boolean {
  return Object.values(filter).every((value) => value == null);
}

export function pageWhere(filter: Filter): Prisma.PageWhereInput {
  return { ...ofPage(filter), updatedAt: changed(filter) };
}

/** A form passes the conditions on mappings if one of its elements passes them all. */
export function formWhere(filter: Filter): Prisma.FormWhereInput {
  const mapping = ofMapping(filter);
  return {
    removedAt: null,
    purpose: filter.purpose ?? undefined,
    updatedAt: changed(filter),
    page: ofPage(filter),
    elements: mapping && { some: { removedAt: null, mapping } },
  };
}

export function elementWhere(filter: Filter): Prisma.ElementWhereInput {
  const page = ofPage(filter);
  return {
    removedAt: null,
    kind: exactly(filter.kind),
    form: page && { page },
    mapping: allOf({ ...ofMapping(filter), updatedAt: changed(filter) }),
  };
}

function ofPage({ url, text }: Filter): Prisma.PageWhereInput | undefined {
  const anywhere = ['title', 'key', 'url', 'fileName'].map((column) => ({ [column]: containing(text) }));
  return allOf({ url: containing(url), OR: text == null ? undefined : anywhere });
}

function ofMapping(filter: Filter): Prisma.MappingWhereInput | undefined {
  const { label, type, minConfidence, maxConfidence, versionId } = filter;
  return allOf({
    label: containing(label),
    type: exactly(type),
    confidence: allOf({ gte: minConfidence ?? undefined, lte: maxConfidence ?? undefined }),
    OR: versionId == null ? undefined : [{ labelVersionId: versionId }, { typeVersionId: versionId }],
  });
}

function changed({ changedSince, changedBefore }: Filter): Prisma.DateTimeFilter | undefined {
  return allOf({ gte: changedSince ?? undefined, lt: changedBefore ?? undefined });
}

/** Prisma passes LIKE's wildcards through, so they are escaped here. */
function containing(text: string | null | undefined): { contains: string; mode: 'insensitive' } | undefined {
  return text == null ? undefined : { contains: storableText(text).replace(/[\\%_]/g, '\\$&'), mode: 'insensitive' };
}

function exactly(text: string | null | undefined): string | undefined {
  return text == null ? undefined : storableText(text);
}

/** Undefined if there is no condition, so that no table is joined for nothing. */
function allOf<Conditions extends object>(conditions: Conditions): Conditions | undefined {
  return Object.values(conditions).some((condition) => condition !== undefined) ? conditions : undefined;
}
