import type { FormNameFragment } from '../generated/graphql.js';
import { wordsOf } from '../parts/format.js';

export function nameOfForm({ page }: FormNameFragment): string {
  return page.title || originOf(page) || 'Untitled page';
}

export function originOf({ url, key, fileName }: FormNameFragment['page']): string | null {
  return url ?? key ?? fileName;
}

/** What tells a form from the others of its page. */
export function roleOfForm({ name, purpose }: Pick<FormNameFragment, 'name' | 'purpose'>): string {
  return purpose === 'OTHER' ? name || 'Form' : wordsOf(purpose);
}

export function nameOfField({
  mapping,
  name,
  kind,
}: {
  mapping: { label: string | null };
  name: string | null;
  kind: string;
}): string {
  return mapping.label ?? (name || kind.toLowerCase());
}

/** The form that a page is opened at. */
export function largestOf<Form extends { elementCount: number }>(forms: Form[]): Form | undefined {
  return forms.toSorted((a, b) => b.elementCount - a.elementCount)[0];
}
