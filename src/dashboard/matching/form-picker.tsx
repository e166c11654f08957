import { Select } from '@mantine/core';
import { useDebouncedState } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useApi } from '../client/use-api.js';
import { nodesOf } from '../client/use-connection.js';
import { nameOfForm, roleOfForm } from '../forms/names.js';
import { FormChoicesDocument, type FormNameFragment } from '../generated/graphql.js';
import { countOf } from '../parts/format.js';
import { useDomain } from '../shell/address.js';

type Form = FormNameFragment & { elementCount: number };

interface FormPickerProps {
  label: string;
  form: Form | null | undefined;
  onChange(id: string | null): void;
}

/** The server does the searching, since a domain may have far too many forms to list. */
export function FormPicker({ label, form, onChange }: FormPickerProps): ReactNode {
  const [typed, setTyped] = useDebouncedState('', 250);
  const query = useApi(
    FormChoicesDocument,
    { domain: useDomain(), filter: typed ? { text: typed } : null },
    { steady: true },
  );
  const others = nodesOf(query.data?.forms).filter(({ id }) => id !== form?.id);
  return (
    <Select
      label={label}
      placeholder="Search by title or URL"
      flex="1 1 240px"
      searchable
      nothingFoundMessage={query.error?.message ?? 'No form matches'}
      data={[...(form ? [form] : []), ...others].map((each) => ({ value: each.id, label: describe(each) }))}
      filter={({ options }) => (typed && form ? options.slice(1) : options)}
      value={form?.id ?? null}
      onChange={onChange}
      onFocus={(event) => event.target.select()}
      onInput={(event) => setTyped(event.currentTarget.value.trim())}
      onDropdownClose={() => setTyped('')}
    />
  );
}

function describe(form: Form): string {
  return `${nameOfForm(form)} · ${roleOfForm(form)}, ${countOf(form.elementCount, 'field')}`;
}
