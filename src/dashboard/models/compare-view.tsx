import { Button, Select } from '@mantine/core';
import { ArrowRight, GitCompareArrows } from 'lucide-react';
import type { ReactNode } from 'react';
import { DomainJobs } from '../activity/domain-jobs.js';
import { mutate, useAction } from '../client/use-action.js';
import { useApi } from '../client/use-api.js';
import { nodesOf } from '../client/use-connection.js';
import { CompareDocument, ComparisonsDocument } from '../generated/graphql.js';
import { Panel, View } from '../parts/layout.js';
import { TextLink } from '../parts/links.js';
import { Empty, Loaded } from '../parts/states.js';
import { useAddress, useDomain, useSettings } from '../shell/address.js';
import { useCanEdit } from '../shell/viewer.js';
import { ComparisonResult } from './comparison-result.js';
import { KIND_NAMES, useKind } from './kinds.js';

export default function CompareView(): ReactNode {
  const [domain, kind, address, canEdit] = [useDomain(), useKind(), useAddress(), useCanEdit()];
  const [settings, change] = useSettings();
  const query = useApi(ComparisonsDocument, { domain, kind });
  const model = query.data?.model;
  const comparisons = nodesOf(model?.comparisons);
  // A version of `generic` is not among the domain's own, but may be in production or have been compared.
  const versions = [
    ...nodesOf(model?.versions),
    model?.production ?? [],
    ...comparisons.map(({ from }) => from),
  ].flat();
  const choices = [...new Map(versions.map(({ id, name }) => [id, { value: id, label: name }])).values()];

  const to = settings.get('to') ?? choices[0]?.value;
  const from =
    settings.get('from') ?? [model?.production?.id, ...choices.map(({ value }) => value)].find((id) => id && id !== to);
  const comparison = comparisons.find((each) => each.from.id === from && each.to.id === to);
  const compare = useAction(async () => {
    const { job } = await mutate(CompareDocument, { input: { domain, fromVersionId: from, toVersionId: to! } });
    change({ from, to, job: job?.id });
  });
  const comparable = Boolean(from && to && from !== to);
  return (
    <View
      title="Compare versions"
      summary={<TextLink href={address('/models', { kind })}>{KIND_NAMES[kind]}</TextLink>}
      actions={
        <>
          <Select
            aria-label="From version"
            w={170}
            data={choices}
            value={from ?? null}
            onChange={(id) => change({ from: id, to })}
          />
          <ArrowRight size={16} />
          <Select
            aria-label="To version"
            w={170}
            data={choices}
            value={to ?? null}
            onChange={(id) => change({ from, to: id })}
          />
          {canEdit && (
            <Button
              variant={comparison ? 'default' : 'filled'}
              disabled={!comparable}
              loading={compare.isPending}
              onClick={() => compare.mutate()}
            >
              {comparison ? 'Compare again' : 'Compare'}
            </Button>
          )}
        </>
      }
    >
      <DomainJobs />
      <Loaded query={query}>
        {() =>
          comparison ? (
            <ComparisonResult id={comparison.id} />
          ) : (
            <Panel>
              <Empty
                icon={GitCompareArrows}
                title={comparable ? 'These two have not been compared' : 'Choose two versions'}
              >
                Comparing runs both over what {domain} has stored, and lists every answer that would change.
              </Empty>
            </Panel>
          )
        }
      </Loaded>
    </View>
  );
}
