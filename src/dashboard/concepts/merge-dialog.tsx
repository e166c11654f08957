import { MultiSelect, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { mutate } from '../client/use-action.js';
import { useAllNodes, useConnection } from '../client/use-connection.js';
import { ConceptNamesDocument, MergeConceptsDocument, type ConceptFragment } from '../generated/graphql.js';
import { ActionDialog } from '../parts/action-dialog.js';
import { useDomain } from '../shell/address.js';

/** The rest are found by typing. */
const CHOICES_SHOWN = 200;

export function MergeDialog({ concept, onClose }: { concept: ConceptFragment; onClose(): void }): ReactNode {
  const query = useConnection(ConceptNamesDocument, { domain: useDomain() }, (result) => result.domain?.concepts);
  const others = useAllNodes(query).filter(({ id }) => id !== concept.id);
  const [otherIds, setOtherIds] = useState<string[]>([]);
  // The open list covers the dialog's buttons, so each choice closes it.
  const [listed, list] = useDisclosure();
  const merge = (): Promise<unknown> => mutate(MergeConceptsDocument, { input: { conceptId: concept.id, otherIds } });
  return (
    <ActionDialog
      title={`Merge into ${concept.name}`}
      verb="Merge"
      disabled={otherIds.length === 0}
      act={merge}
      onClose={onClose}
    >
      <Text c="dimmed">Their fields join it, and it keeps its name.</Text>
      <MultiSelect
        label="Concepts that mean the same"
        searchable
        limit={CHOICES_SHOWN}
        nothingFoundMessage="No other concept has that name."
        data={others.map(({ id, name }) => ({ value: id, label: name }))}
        error={query.error?.message}
        value={otherIds}
        onChange={setOtherIds}
        dropdownOpened={listed}
        onDropdownOpen={list.open}
        onDropdownClose={list.close}
        onOptionSubmit={list.close}
      />
    </ActionDialog>
  );
}
