import { Checkbox, Select, Text, TextInput } from '@mantine/core';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { mutate } from '../client/use-action.js';
import { useApi } from '../client/use-api.js';
import { ModelDocument, TrainDocument, type ModelKind } from '../generated/graphql.js';
import { ActionDialog } from '../parts/action-dialog.js';
import { DialogButton } from '../parts/dialog-button.js';
import { useDomain, useSettings } from '../shell/address.js';
import { TEACHERS } from './kinds.js';

/** Starts training, and names the job in the address, where `DomainJobs` finds it. */
export function TrainButton({ kind }: { kind: ModelKind }): ReactNode {
  const domain = useDomain();
  const [, change] = useSettings();
  const model = useApi(ModelDocument, { domain, kind }).data?.model;
  const train = async ({ algorithm, description, fromScratch }: Record<string, string | undefined>): Promise<void> => {
    const input = { domain, kind, algorithm, description, fromScratch: Boolean(fromScratch) };
    change({ job: (await mutate(TrainDocument, { input })).job?.id });
  };
  const dialog = (close: () => void): ReactNode => (
    <ActionDialog title={`Train a version for ${domain}`} verb="Start training" act={train} onClose={close}>
      <Text c="dimmed">It learns from {TEACHERS[kind]}. Nothing changes until you promote it.</Text>
      <TextInput name="description" label="Description" placeholder="What is new in it (optional)" data-autofocus />
      {model && model.algorithms.length > 1 && (
        <Select
          name="algorithm"
          label="Algorithm"
          data={model.algorithms}
          defaultValue={model.production?.algorithm ?? model.algorithms[0]}
        />
      )}
      {kind !== 'TREE' && <Checkbox name="fromScratch" label="Learn from this domain alone, with no base version" />}
    </ActionDialog>
  );
  return (
    <DialogButton variant="filled" icon={Play} dialog={dialog}>
      Train
    </DialogButton>
  );
}
