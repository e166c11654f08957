import { Checkbox, TagsInput, Textarea } from '@mantine/core';
import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { mutate } from '../client/use-action.js';
import {
  RemoveAliasDocument,
  SetAliasDocument,
  UpdateVersionDocument,
  type VersionRowFragment,
} from '../generated/graphql.js';
import { ActionDialog } from '../parts/action-dialog.js';
import { DialogButton } from '../parts/dialog-button.js';

interface Props {
  version: VersionRowFragment & { description: string };
}

export function EditVersionButton({ version }: Props): ReactNode {
  return (
    <DialogButton icon={Pencil} dialog={(close) => <EditDialog version={version} onClose={close} />}>
      Edit
    </DialogButton>
  );
}

function EditDialog({ version, onClose }: Props & { onClose(): void }): ReactNode {
  const { id: modelVersionId, domain, kind } = version;
  const before = version.aliases.filter((alias) => alias !== 'production');
  const [aliases, setAliases] = useState(before);
  const save = async ({ description, archived }: Record<string, string | undefined>): Promise<void> => {
    await mutate(UpdateVersionDocument, { input: { modelVersionId, description, archived: Boolean(archived) } });
    for (const alias of aliases.filter((name) => !before.includes(name))) {
      await mutate(SetAliasDocument, { input: { modelVersionId, alias } });
    }
    for (const alias of before.filter((name) => !aliases.includes(name))) {
      await mutate(RemoveAliasDocument, { input: { domain: domain.name, kind, alias } });
    }
  };
  return (
    <ActionDialog title={`Edit ${version.name}`} verb="Save" act={save} onClose={onClose}>
      <Textarea name="description" label="Description" defaultValue={version.description} rows={3} data-autofocus />
      <TagsInput
        label="Aliases"
        description="Such as staging. Production moves only by promotion."
        value={aliases}
        onChange={setAliases}
      />
      <Checkbox name="archived" label="Archived" defaultChecked={version.archivedAt !== null} />
    </ActionDialog>
  );
}
