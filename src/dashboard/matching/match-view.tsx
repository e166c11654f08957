import { ActionIcon, Group } from '@mantine/core';
import { ArrowLeftRight, Grid3x3 } from 'lucide-react';
import type { ReactNode } from 'react';
import { request } from '../client/request.js';
import { useApi } from '../client/use-api.js';
import { CorrespondencesCsvDocument, CorrespondencesDocument, MatchedFormDocument } from '../generated/graphql.js';
import { Panel, View } from '../parts/layout.js';
import { DownloadButton } from '../parts/links.js';
import { Empty, Loaded, Loading } from '../parts/states.js';
import { useSettings } from '../shell/address.js';
import { FormPicker } from './form-picker.js';
import { MatchBoard, useThreshold } from './match-board.js';

export default function MatchView(): ReactNode {
  const [settings, change] = useSettings();
  const [left, right] = [settings.get('left') ?? '', settings.get('right') ?? ''];
  const threshold = useThreshold();
  const leftForm = useApi(MatchedFormDocument, { id: left }, { enabled: left !== '' }).data?.form;
  const rightForm = useApi(MatchedFormDocument, { id: right }, { enabled: right !== '' }).data?.form;
  const chosen = left !== '' && right !== '' && left !== right;
  const query = useApi(CorrespondencesDocument, { left, right }, { enabled: chosen });
  const csv = async (): Promise<string> =>
    (await request(CorrespondencesCsvDocument, { left, right, threshold })).correspondencesCsv;
  return (
    <View
      filling
      title="Matching"
      summary="Which fields of two forms ask for the same thing."
      actions={
        chosen && (
          <DownloadButton content={csv} fileName="correspondences.csv">
            Export CSV
          </DownloadButton>
        )
      }
    >
      <Group align="end" gap="xs">
        <FormPicker label="Rows" form={leftForm} onChange={(id) => change({ left: id, pair: null })} />
        <ActionIcon
          variant="default"
          size={36}
          aria-label="Swap the forms"
          onClick={() => change({ left: right, right: left, pair: null })}
        >
          <ArrowLeftRight size={16} />
        </ActionIcon>
        <FormPicker label="Columns" form={rightForm} onChange={(id) => change({ right: id, pair: null })} />
      </Group>
      {chosen ? (
        <Loaded query={query}>
          {({ correspondences }) =>
            leftForm && rightForm ? (
              <MatchBoard lefts={leftForm.elements} rights={rightForm.elements} pairs={correspondences} />
            ) : (
              <Loading />
            )
          }
        </Loaded>
      ) : (
        <Panel>
          <Empty icon={Grid3x3} title="Choose two different forms">
            Each pair of their fields is scored by labels, names, values, types and position.
          </Empty>
        </Panel>
      )}
    </View>
  );
}
