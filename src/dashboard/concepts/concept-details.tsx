import { Badge, Button, Group, Stack, TextInput } from '@mantine/core';
import { Check, Merge, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { mutate, useAction } from '../client/use-action.js';
import { useApi } from '../client/use-api.js';
import {
  AcceptConceptDocument,
  ConceptValuesDocument,
  RenameConceptDocument,
  type ConceptFragment,
} from '../generated/graphql.js';
import { ActionDialog } from '../parts/action-dialog.js';
import { DialogButton } from '../parts/dialog-button.js';
import { Facts } from '../parts/facts.js';
import { countOf, formatPercent, wordsOf } from '../parts/format.js';
import { Panel, Scroller } from '../parts/layout.js';
import { Pills } from '../parts/pills.js';
import { useCanEdit } from '../shell/viewer.js';
import { Members } from './members.js';
import { MergeDialog } from './merge-dialog.js';

export function ConceptDetails({ concept }: { concept: ConceptFragment }): ReactNode {
  const { id, name, synonyms, coverage, formCount, kind, type, curated } = concept;
  const canEdit = useCanEdit();
  const values = useApi(ConceptValuesDocument, { id }).data?.concept?.values ?? [];
  const accept = useAction(() => mutate(AcceptConceptDocument, { id }));
  const rename = (close: () => void): ReactNode => (
    <ActionDialog
      title={`Rename ${name}`}
      verb="Rename"
      act={({ name = '' }) => mutate(RenameConceptDocument, { input: { conceptId: id, name } })}
      onClose={close}
    >
      <TextInput name="name" label="Name" defaultValue={name} required data-autofocus />
    </ActionDialog>
  );
  const facts: [string, ReactNode][] = [
    ['Asked by', `${countOf(formCount, 'form')}, ${formatPercent(coverage)} of all`],
    ['Control', wordsOf(kind)],
    ['Type', type],
    ['Also called', synonyms.length > 0 && <Pills texts={synonyms} />],
    ['Values', values.length > 0 && <Pills texts={values} />],
  ];
  return (
    <Panel title={name} actions={curated && <Badge>Curated</Badge>}>
      <Scroller label="The concept">
        <Stack p="md">
          <Facts facts={facts} nameWidth={84} />
          {canEdit && (
            <Group gap="xs" grow preventGrowOverflow={false}>
              <Button
                variant="default"
                size="xs"
                leftSection={<Check size={15} />}
                title="Says that all of its fields belong together"
                loading={accept.isPending}
                onClick={() => accept.mutate()}
              >
                Accept
              </Button>
              <DialogButton size="xs" icon={Pencil} dialog={rename}>
                Rename
              </DialogButton>
              <DialogButton
                size="xs"
                icon={Merge}
                dialog={(close) => <MergeDialog concept={concept} onClose={close} />}
              >
                Merge
              </DialogButton>
            </Group>
          )}
        </Stack>
        <Members concept={concept} />
      </Scroller>
    </Panel>
  );
}
