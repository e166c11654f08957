import { Badge, Select, Text, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { Plus, Search, SearchX, TextCursorInput } from 'lucide-react';
import type { ReactNode } from 'react';
import { requestFile } from '../client/request.js';
import { useApi } from '../client/use-api.js';
import { useConnection } from '../client/use-connection.js';
import { DomainCountsDocument, FormsDocument, type FormRowFragment } from '../generated/graphql.js';
import { ConfidenceBadge } from '../parts/confidence.js';
import { PagedTable, type Column } from '../parts/data-table.js';
import { countOf, wordsOf } from '../parts/format.js';
import { Panel, PanelBar, View } from '../parts/layout.js';
import { ButtonLink, DownloadButton, TextLink } from '../parts/links.js';
import { Empty } from '../parts/states.js';
import { TimeAgo } from '../parts/time-ago.js';
import { addressOf, useAddress, useDomain, useSettings } from '../shell/address.js';
import { certaintyOf } from './certainty.js';
import { nameOfField, nameOfForm, originOf } from './names.js';

const DOUBTS = [
  { value: '0.9', label: 'A field under 90%' },
  { value: '0.6', label: 'A field under 60%' },
];

export default function FormsView(): ReactNode {
  const [domain, address] = [useDomain(), useAddress()];
  const [settings, change] = useSettings();
  const [search] = useDebouncedValue(settings.toString(), 250);
  const chosen = new URLSearchParams(search);
  const filter = {
    text: chosen.get('page'),
    label: chosen.get('label'),
    maxConfidence: Number(chosen.get('under')) || null,
  };
  const query = useConnection(FormsDocument, { domain, filter }, ({ forms }) => forms);
  const counts = useApi(DomainCountsDocument, { domain }).data?.domain;
  const extract = (
    <ButtonLink href={address('/')} variant="filled" leftSection={<Plus size={15} />}>
      Extract pages
    </ButtonLink>
  );
  const empty = Object.values(filter).some(Boolean) ? (
    <Empty icon={SearchX} title="No form matches" color="gray" />
  ) : (
    <Empty icon={TextCursorInput} title={`${domain} has no forms yet`} action={extract}>
      Extract a page, and its forms are listed here.
    </Empty>
  );
  const searchBox = (name: string, text: string): ReactNode => (
    <TextInput
      type="search"
      size="xs"
      w={220}
      aria-label={text}
      placeholder={text}
      leftSection={<Search size={14} />}
      defaultValue={settings.get(name) ?? ''}
      onChange={({ target }) => change({ [name]: target.value })}
    />
  );
  return (
    <View
      title="Forms"
      summary={
        counts &&
        `${countOf(counts.formCount, 'form')} with ${countOf(counts.elementCount, 'field')}, on ${countOf(counts.pageCount, 'page')}`
      }
      actions={
        <>
          {Boolean(counts?.formCount) && (
            <DownloadButton
              content={() => requestFile(addressOf('/files/mappings.csv', { domain }))}
              fileName={`${domain}.csv`}
            >
              Export CSV
            </DownloadButton>
          )}
          {extract}
        </>
      }
    >
      <Panel>
        <PanelBar>
          {searchBox('page', 'Title or URL')}
          {searchBox('label', 'A label contains')}
          <Select
            size="xs"
            w={180}
            aria-label="Confidence"
            placeholder="Any confidence"
            data={DOUBTS}
            value={settings.get('under')}
            onChange={(under) => change({ under })}
            clearable
            clearButtonProps={{ 'aria-label': 'Any confidence' }}
          />
        </PanelBar>
        <PagedTable label="Forms" query={query} columns={COLUMNS} empty={empty} />
      </Panel>
    </View>
  );
}

const COLUMNS: Column<FormRowFragment>[] = [
  { title: 'Page', cell: (form) => <PageCell form={form} /> },
  { title: 'Purpose', width: 116, cell: ({ purpose }) => <Badge color="gray">{wordsOf(purpose)}</Badge> },
  {
    title: 'Fields',
    cell: ({ elements }) => (
      <>
        <Text truncate>{elements.map(nameOfField).join(' · ')}</Text>
        <Text size="xs" c="dimmed">
          {countOf(elements.length, 'field')}
        </Text>
      </>
    ),
  },
  { title: 'Least sure', width: 126, cell: leastSureOf },
  { title: 'Changed', width: 140, right: true, cell: ({ updatedAt }) => <TimeAgo time={updatedAt} /> },
];

function PageCell({ form }: { form: FormRowFragment }): ReactNode {
  return (
    <>
      <TextLink href={useAddress()(`/forms/${form.id}`)}>{nameOfForm(form)}</TextLink>
      <Text size="xs" c="dimmed" truncate>
        {form.page.title && originOf(form.page)}
      </Text>
    </>
  );
}

function leastSureOf({ elements }: FormRowFragment): ReactNode {
  const open = elements.map(certaintyOf).filter(({ reviewed }) => !reviewed);
  return (
    <ConfidenceBadge confidence={Math.min(...open.map(({ confidence }) => confidence))} reviewed={open.length === 0} />
  );
}
