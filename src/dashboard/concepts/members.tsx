import { Button, Checkbox, Divider, Group, Text, TextInput } from '@mantine/core';
import { useSet } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { mutate, useAction } from '../client/use-action.js';
import { useConnection } from '../client/use-connection.js';
import { nameOfField, nameOfForm } from '../forms/names.js';
import {
  ConceptMembersDocument,
  RejectMemberDocument,
  SplitConceptDocument,
  type ConceptFragment,
} from '../generated/graphql.js';
import { ActionDialog } from '../parts/action-dialog.js';
import { ShowMore } from '../parts/data-table.js';
import { DialogButton } from '../parts/dialog-button.js';
import { countOf } from '../parts/format.js';
import { PanelBar } from '../parts/layout.js';
import { TextLink } from '../parts/links.js';
import { Rows } from '../parts/rows.js';
import { Loaded } from '../parts/states.js';
import { useAddress } from '../shell/address.js';
import { useCanEdit } from '../shell/viewer.js';

/** A concept's fields. Ticked ones can be rejected, or split off as a concept of their own. */
export function Members({ concept: { id: conceptId, name } }: { concept: ConceptFragment }): ReactNode {
  const [address, canEdit] = [useAddress(), useCanEdit()];
  const query = useConnection(ConceptMembersDocument, { id: conceptId }, ({ concept }) => concept?.members);
  const ticked = useSet<string>();
  const reject = useAction(async () => {
    for (const elementId of ticked) await mutate(RejectMemberDocument, { conceptId, elementId });
    ticked.clear();
  });
  const split = async ({ name = '' }: Record<string, string | undefined>): Promise<void> => {
    await mutate(SplitConceptDocument, { input: { conceptId, elementIds: [...ticked], name } });
    ticked.clear();
  };
  const splitDialog = (close: () => void): ReactNode => (
    <ActionDialog title={`Split ${countOf(ticked.size, 'field')} off ${name}`} verb="Split" act={split} onClose={close}>
      <TextInput name="name" label="Name of the new concept" required data-autofocus />
    </ActionDialog>
  );
  return (
    <Loaded query={query}>
      {({ nodes, totalCount = 0 }) => (
        <>
          <Divider color="var(--line)" />
          <PanelBar>
            <Text fw={600} mr="auto">
              {countOf(totalCount, 'field')}
            </Text>
            <DialogButton size="compact-xs" disabled={ticked.size === 0} dialog={splitDialog}>
              Split off
            </DialogButton>
            {canEdit && (
              <Button
                variant="default"
                size="compact-xs"
                disabled={ticked.size === 0}
                loading={reject.isPending}
                onClick={() => reject.mutate()}
              >
                Reject
              </Button>
            )}
          </PanelBar>
          <Rows label="Fields">
            {nodes.map((field) => (
              <Group component="li" key={field.id} px="md" py={6} gap="sm" wrap="nowrap">
                {canEdit && (
                  <Checkbox
                    size="xs"
                    aria-label={`Tick ${nameOfField(field)}`}
                    checked={ticked.has(field.id)}
                    onChange={() => ticked.delete(field.id) || ticked.add(field.id)}
                  />
                )}
                <Text component="div" miw={0}>
                  <TextLink href={address(`/forms/${field.form.id}`, { field: field.id })}>
                    {nameOfField(field)}
                  </TextLink>
                  <Text size="xs" c="dimmed" truncate>
                    {nameOfForm(field.form)}
                  </Text>
                </Text>
              </Group>
            ))}
          </Rows>
          <ShowMore query={query} />
        </>
      )}
    </Loaded>
  );
}
