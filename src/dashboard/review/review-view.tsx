import { SegmentedControl } from '@mantine/core';
import { CircleCheckBig } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { hasCode } from '../client/request.js';
import { useApi } from '../client/use-api.js';
import { useConnection } from '../client/use-connection.js';
import { nameOfField, nameOfForm } from '../forms/names.js';
import { useCorrections, type Corrections } from '../forms/use-corrections.js';
import { Workbench } from '../forms/workbench.js';
import { FormDocument, PageStatesDocument, ReviewQueueDocument } from '../generated/graphql.js';
import { ConfidenceBadge } from '../parts/confidence.js';
import { ShowMore } from '../parts/data-table.js';
import { countOf } from '../parts/format.js';
import { KeyBar } from '../parts/key-bar.js';
import { Panel, Scroller, View } from '../parts/layout.js';
import { ButtonLink, TextLink } from '../parts/links.js';
import { Row, Rows, stepFrom } from '../parts/rows.js';
import { Empty, Loaded, OrNone } from '../parts/states.js';
import { useAddress, useChoice, useDomain, useSettings } from '../shell/address.js';

const KINDS = [
  { value: 'LABELS', label: 'Labels' },
  { value: 'FIELD_TYPES', label: 'Field types' },
] as const;

type Kind = (typeof KINDS)[number]['value'];

export default function ReviewView(): ReactNode {
  const domain = useDomain();
  const [kind, choose] = useChoice(
    'kind',
    KINDS.map(({ value }) => value),
  );
  return (
    <View
      filling
      title="Review"
      summary="The fields that are most worth a look: the least sure, and the most repeated."
      actions={<SegmentedControl aria-label="What to review" data={[...KINDS]} value={kind} onChange={choose} />}
    >
      <Queue key={`${domain} ${kind}`} domain={domain} kind={kind} />
    </View>
  );
}

function Queue({ domain, kind }: { domain: string; kind: Kind }): ReactNode {
  const address = useAddress();
  const [settings, change] = useSettings();
  const select = (field?: string | null): void => change({ field });
  const corrections = useCorrections({ aspects: kind === 'LABELS' ? ['LABEL', 'GROUP'] : ['TYPE'], onUndo: select });
  const query = useConnection(ReviewQueueDocument, { domain, kind }, ({ reviewQueue }) => reviewQueue);
  const items = (query.data?.nodes ?? []).map(({ element, ...item }) => ({ ...element, ...item }));

  // The open field is always named in the address, so that a reordered queue never swaps it under a key press.
  const current = items.find(({ id }) => id === settings.get('field'));
  useEffect(() => {
    if (!current && items[0] && !query.isFetching) select(items[0].id);
  });
  const formQuery = useApi(FormDocument, { id: current?.form.id ?? '' }, { enabled: Boolean(current), steady: true });
  usePreloaded(stepFrom(items, current?.id, 1)?.form);

  const moveOn = (extent: 'field' | 'form'): void => {
    const later = items.slice(items.findIndex(({ id }) => id === current?.id) + 1);
    const next = later.find(({ form }) => extent === 'field' || form.id !== current?.form.id);
    if (next) select(next.id);
  };
  const finished = <Finished corrections={corrections} kind={kind} />;
  if (hasCode(query.error, 'NOT_FOUND')) return finished; // A domain is made by its first page.
  if (items.length === 0) return <Loaded query={query}>{() => finished}</Loaded>;
  const list = (inspector: ReactNode): ReactNode => (
    <Panel
      title={`${countOf(query.data?.totalCount ?? 0, 'field')} to review`}
      actions={
        current && <TextLink href={address(`/forms/${current.form.id}`, { field: current.id })}>Open the form</TextLink>
      }
    >
      <Scroller label="Queue">
        <Rows label="Queue">
          {items.map((item) => (
            <Row
              key={item.id}
              title={kind === 'LABELS' ? <OrNone text={item.mapping.label} none="No label" /> : nameOfField(item)}
              note={[nameOfForm(item.form), item.name, item.copies > 1 && `${item.copies} alike`]
                .filter(Boolean)
                .join(' · ')}
              badge={<ConfidenceBadge confidence={item.confidence} />}
              current={item === current}
              onClick={() => select(item.id)}
            >
              {inspector}
            </Row>
          ))}
        </Rows>
        <ShowMore query={query} />
      </Scroller>
    </Panel>
  );
  return (
    <Loaded query={formQuery}>
      {({ form }) =>
        form && (
          <Workbench
            form={form}
            currentId={settings.get('field') ?? undefined}
            focus={kind === 'LABELS' ? 'label' : 'type'}
            corrections={corrections}
            onSelect={(id) => items.some((item) => item.id === id) && select(id)}
            onStep={(step) => select(stepFrom(items, current?.id, step)?.id)}
            onAnswered={moveOn}
          >
            {list}
          </Workbench>
        )
      }
    </Loaded>
  );
}

function usePreloaded(form: { id: string; page: { id: string } } | undefined): void {
  const enabled = Boolean(form);
  useApi(FormDocument, { id: form?.id ?? '' }, { enabled });
  useApi(PageStatesDocument, { id: form?.page.id ?? '' }, { enabled, lasting: true });
}

function Finished({ corrections: { undo, status }, kind }: { corrections: Corrections; kind: Kind }): ReactNode {
  const address = useAddress();
  return (
    <Panel>
      <Empty
        icon={CircleCheckBig}
        title="Nothing is waiting for review"
        color="teal"
        action={<ButtonLink href={address('/models', { kind })}>Go to the models</ButtonLink>}
      >
        Fields come here as pages are extracted. What you correct teaches the next version.
      </Empty>
      {status && <KeyBar commands={[{ keys: ['U', 'mod+Z'], name: 'Undo', run: undo }]} status={status} />}
    </Panel>
  );
}
