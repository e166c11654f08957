import { Alert } from '@mantine/core';
import { ListTree } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { DomainJobs } from '../activity/domain-jobs.js';
import { mutate, useAction } from '../client/use-action.js';
import { useConnection } from '../client/use-connection.js';
import { StoredDocumentsDocument, StoreDocumentDocument, type DocumentRowFragment } from '../generated/graphql.js';
import { TrainButton } from '../models/train-button.js';
import { PagedTable, type Column } from '../parts/data-table.js';
import { base64Of, FileDrop } from '../parts/file-drop.js';
import { formatNumber } from '../parts/format.js';
import { Panel, View } from '../parts/layout.js';
import { TextLink } from '../parts/links.js';
import { Empty } from '../parts/states.js';
import { TimeAgo } from '../parts/time-ago.js';
import { useAddress, useDomain } from '../shell/address.js';
import { useCanEdit } from '../shell/viewer.js';
import { ReviewBadge } from './review-badge.js';

export default function DocumentsView(): ReactNode {
  const [domain, address, canEdit] = [useDomain(), useAddress(), useCanEdit()];
  const query = useConnection(StoredDocumentsDocument, { domain }, ({ documents }) => documents);
  const columns: Column<DocumentRowFragment>[] = [
    {
      title: 'Document',
      cell: ({ id, name }) => <TextLink href={address(`/documents/${id}`)}>{name ?? 'Untitled'}</TextLink>,
    },
    { title: 'Source', cell: ({ source }) => source },
    { title: 'Format', width: 90, cell: ({ format }) => format },
    { title: 'Nodes', width: 100, right: true, cell: ({ nodeCount }) => formatNumber(nodeCount) },
    { title: 'Review', width: 150, cell: (document) => <ReviewBadge document={document} /> },
    { title: 'Added', width: 140, right: true, cell: ({ createdAt }) => <TimeAgo time={createdAt} /> },
  ];
  const empty = (
    <Empty icon={ListTree} title={`${domain} has no documents yet`}>
      Add a few, label the nodes that you want, and train. The version labels the rest.
    </Empty>
  );
  return (
    <View
      title="Documents"
      summary="XML and HTML trees, whose nodes a model labels."
      actions={<TrainButton kind="TREE" />}
    >
      <DomainJobs />
      {canEdit && <Upload />}
      <Panel>
        <PagedTable label="Documents" query={query} columns={columns} empty={empty} />
      </Panel>
    </View>
  );
}

/** A file that is refused is named, and doesn't stop the others. */
function Upload(): ReactNode {
  const [domain, address, [, navigate]] = [useDomain(), useAddress(), useLocation()];
  const upload = useAction(async (files: File[]) => {
    const refusals: string[] = [];
    for (const file of files) {
      try {
        const format = /\.html?$/i.test(file.name) ? 'HTML' : 'XML';
        const input = { domain, name: file.name, format, base64: await base64Of(file) } as const;
        const { document } = await mutate(StoreDocumentDocument, { input });
        if (files.length === 1) navigate(address(`/documents/${document?.id}`));
      } catch (error) {
        refusals.push(`${file.name}: ${(error as Error).message}`);
      }
    }
    return refusals;
  });
  return (
    <>
      <FileDrop accept=".xml,.xhtml,.html,.htm" busy={upload.isPending} onFiles={upload.mutate}>
        Drop XML or HTML files here.
      </FileDrop>
      {upload.data?.map((refusal) => (
        <Alert key={refusal} color="red">
          {refusal}
        </Alert>
      ))}
    </>
  );
}
