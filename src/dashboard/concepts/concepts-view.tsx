import { Button, Text } from '@mantine/core';
import { Shapes } from 'lucide-react';
import type { ReactNode } from 'react';
import { DomainJobs } from '../activity/domain-jobs.js';
import { request } from '../client/request.js';
import { useConnection } from '../client/use-connection.js';
import { ConceptFormsDocument, ConceptsDocument, JsonSchemaDocument } from '../generated/graphql.js';
import { ShowMore } from '../parts/data-table.js';
import { countOf, formatNumber } from '../parts/format.js';
import { Panel, Split, View } from '../parts/layout.js';
import { ButtonLink, DownloadButton } from '../parts/links.js';
import { Empty, Loaded } from '../parts/states.js';
import { useAddress, useDomain, useSettings } from '../shell/address.js';
import { ConceptDetails } from './concept-details.js';
import { CoverageMatrix } from './coverage-matrix.js';

export default function ConceptsView(): ReactNode {
  const [domain, address] = [useDomain(), useAddress()];
  const [settings, change] = useSettings();
  const query = useConnection(ConceptsDocument, { domain }, (result) => result.domain?.concepts);
  const forms = useConnection(ConceptFormsDocument, { domain }, (result) => result.forms);
  const concepts = query.data?.nodes ?? [];
  const current = concepts.find(({ id }) => id === settings.get('concept')) ?? concepts[0];
  const schema = async (): Promise<string> =>
    JSON.stringify((await request(JsonSchemaDocument, { domain })).domain?.jsonSchema, null, 2);
  const moreForms = forms.hasNextPage && (
    <>
      <Text size="xs" c="dimmed">
        The newest {forms.data?.nodes.length} of {formatNumber(forms.data?.totalCount ?? 0)} forms
      </Text>
      <Button
        variant="default"
        size="compact-xs"
        loading={forms.isFetchingNextPage}
        onClick={() => void forms.fetchNextPage()}
      >
        More forms
      </Button>
    </>
  );
  return (
    <View
      filling
      title="Concepts"
      summary="What the domain’s forms ask for, whatever each calls it."
      actions={
        current && (
          <DownloadButton content={schema} fileName={`${domain}.schema.json`}>
            Export JSON Schema
          </DownloadButton>
        )
      }
    >
      <DomainJobs />
      <Loaded query={query}>
        {({ totalCount = 0 }) =>
          current ? (
            <Split>
              <Panel title={countOf(totalCount, 'concept')} actions={moreForms}>
                <Loaded query={forms}>
                  {({ nodes }) => (
                    <CoverageMatrix
                      concepts={concepts}
                      forms={nodes}
                      current={current}
                      onSelect={(concept) => change({ concept })}
                    />
                  )}
                </Loaded>
                <ShowMore query={query} />
              </Panel>
              <ConceptDetails key={current.id} concept={current} />
            </Split>
          ) : (
            <Panel>
              <Empty
                icon={Shapes}
                title="There are no concepts yet"
                action={<ButtonLink href={address('/')}>Extract pages</ButtonLink>}
              >
                They form by themselves as the domain gets forms that ask for the same things.
              </Empty>
            </Panel>
          )
        }
      </Loaded>
    </View>
  );
}
