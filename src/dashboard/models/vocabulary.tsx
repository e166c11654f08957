import { BookA } from 'lucide-react';
import type { ReactNode } from 'react';
import { useConnection } from '../client/use-connection.js';
import { VersionTermsDocument } from '../generated/graphql.js';
import { PagedTable } from '../parts/data-table.js';
import { Figure, Meter } from '../parts/figures.js';
import { formatNumber } from '../parts/format.js';
import { Columns, Panel } from '../parts/layout.js';
import { Empty } from '../parts/states.js';

export function Vocabulary({ versionId, simpsonIndex }: { versionId: string; simpsonIndex: number }): ReactNode {
  const query = useConnection(
    VersionTermsDocument,
    { id: versionId },
    ({ modelVersion }) => modelVersion?.vocabulary?.terms,
  );
  const highest = query.data?.nodes[0]?.frequency ?? 1;
  const bar = (count: number): ReactNode => <Meter share={count / highest} width={180} text={formatNumber(count)} />;
  return (
    <>
      <Columns narrowest={220}>
        <Figure name="Stems" note="Of the words in its labels">
          {formatNumber(query.data?.totalCount ?? 0)}
        </Figure>
        <Figure name="Simpson index" note="The chance that two of those words are the same">
          {simpsonIndex.toPrecision(2)}
        </Figure>
      </Columns>
      <Panel>
        <PagedTable
          label="Vocabulary"
          query={query}
          columns={[
            { title: 'Stem', cell: ({ stem }) => stem },
            { title: 'In a label', width: 300, cell: ({ frequency }) => bar(frequency) },
            { title: 'As a label alone', width: 300, cell: ({ singletonFrequency }) => bar(singletonFrequency) },
          ]}
          empty={<Empty icon={BookA} title="Its vocabulary is empty" color="gray" />}
        />
      </Panel>
    </>
  );
}
