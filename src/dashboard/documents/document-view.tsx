import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { DomainJobs } from '../activity/domain-jobs.js';
import { request } from '../client/request.js';
import { useApi } from '../client/use-api.js';
import { StoredDocumentDocument, TargetXmlDocument } from '../generated/graphql.js';
import { TrainButton } from '../models/train-button.js';
import { View } from '../parts/layout.js';
import { DownloadButton, TextLink } from '../parts/links.js';
import { Loaded, Missing } from '../parts/states.js';
import { useAddress, useOwnDomain } from '../shell/address.js';
import { ReviewBadge } from './review-badge.js';
import { TreeBoard, type StoredDocument } from './tree-board.js';

export default function DocumentView({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useApi(StoredDocumentDocument, { id })}>
      {({ document }) => (document ? <DocumentDetails document={document} /> : <Missing what="document" />)}
    </Loaded>
  );
}

function DocumentDetails({ document }: { document: StoredDocument }): ReactNode {
  const address = useAddress();
  useOwnDomain(document.domain.name);
  const version = document.labelling.modelVersion;
  const xml = async (): Promise<string> =>
    (await request(TargetXmlDocument, { id: document.id })).document?.labelling.xml ?? '';
  return (
    <View
      filling
      title={document.name ?? 'Untitled'}
      summary={
        <Group gap={8}>
          <ReviewBadge document={document} />
          <span>
            {version ? (
              <>
                Labelled by <TextLink href={address(`/models/${version.id}`)}>{version.name}</TextLink>
              </>
            ) : (
              'No version is in production, so only corrections label it.'
            )}
          </span>
        </Group>
      }
      actions={
        <>
          <DownloadButton content={xml} fileName="labelled.xml">
            Export XML
          </DownloadButton>
          <TrainButton kind="TREE" />
        </>
      }
    >
      <DomainJobs />
      <TreeBoard document={document} />
    </View>
  );
}
