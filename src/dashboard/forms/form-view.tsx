import { Badge, Group, Select, Text, Tooltip } from '@mantine/core';
import { Grid3x3 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useApi } from '../client/use-api.js';
import { FormDocument, type FieldFragment, type FormFragment } from '../generated/graphql.js';
import { ConfidenceBadge } from '../parts/confidence.js';
import { countOf, wordsOf } from '../parts/format.js';
import { Panel, Scroller, View } from '../parts/layout.js';
import { ButtonLink } from '../parts/links.js';
import { Row, Rows, stepFrom } from '../parts/rows.js';
import { Loaded, Missing, OrNone } from '../parts/states.js';
import { useAddress, useOwnDomain, useSettings } from '../shell/address.js';
import { useCanEdit } from '../shell/viewer.js';
import { certaintyOf } from './certainty.js';
import { nameOfForm, originOf, roleOfForm } from './names.js';
import { useCorrections } from './use-corrections.js';
import { Workbench } from './workbench.js';

export default function FormView({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useApi(FormDocument, { id })}>
      {({ form }) => (form ? <FormDetails form={form} /> : <Missing what="form" />)}
    </Loaded>
  );
}

function FormDetails({ form }: { form: FormFragment }): ReactNode {
  const [address, canEdit] = [useAddress(), useCanEdit()];
  const [settings, change] = useSettings();
  useOwnDomain(form.domain.name);
  const currentId = settings.get('field') ?? undefined;
  const select = (field?: string | null): void => change({ field });
  const corrections = useCorrections({ onUndo: select });
  const advice = currentId ? 'Click a text to make it the label' : 'Click a field, then its text';
  return (
    <View
      filling
      title={nameOfForm(form)}
      summary={<Summary form={form} />}
      actions={
        <>
          <OtherForms form={form} />
          <ButtonLink href={address('/match', { left: form.id })} leftSection={<Grid3x3 size={15} />}>
            Match
          </ButtonLink>
        </>
      }
    >
      <Workbench
        form={form}
        currentId={currentId}
        focus="label"
        corrections={corrections}
        onSelect={select}
        onStep={(step) => select(stepFrom(form.elements, currentId, step)?.id)}
      >
        {(inspector) => (
          <Panel
            title={countOf(form.elements.length, 'field')}
            actions={
              <Text size="xs" c="dimmed">
                {canEdit && advice}
              </Text>
            }
          >
            <Scroller label="Fields">
              <Rows label="Fields">
                {form.elements.map((field) => (
                  <Row
                    key={field.id}
                    title={<OrNone text={field.mapping.label} none="No label" />}
                    note={noteOn(field)}
                    badge={
                      <>
                        {field.type?.name && (
                          <Badge component="span" color="gray" maw={130}>
                            {field.type.name}
                          </Badge>
                        )}
                        <ConfidenceBadge {...certaintyOf(field)} />
                      </>
                    }
                    current={field.id === currentId}
                    onClick={() => select(field.id === currentId ? null : field.id)}
                  >
                    {inspector}
                  </Row>
                ))}
              </Rows>
            </Scroller>
          </Panel>
        )}
      </Workbench>
    </View>
  );
}

function noteOn({ mapping, name, kind, stateIndex }: FieldFragment): string {
  return [mapping.group, name, kind.toLowerCase(), stateIndex > 0 && 'revealed later'].filter(Boolean).join(' · ');
}

function Summary({ form: { purpose, method, action, page } }: { form: FormFragment }): ReactNode {
  return (
    <Group gap={8} wrap="nowrap">
      <Badge flex="none">{wordsOf(purpose)}</Badge>
      {page.unexplored.length > 0 && (
        <Tooltip label={page.unexplored.map(wordsOf).join(', ')}>
          <Badge color="gray" flex="none">
            Not fully explored
          </Badge>
        </Tooltip>
      )}
      <Text truncate>{[originOf(page), action && `${method} ${action}`].filter(Boolean).join(' · ')}</Text>
    </Group>
  );
}

function OtherForms({ form }: { form: FormFragment }): ReactNode {
  const [address, [, navigate]] = [useAddress(), useLocation()];
  const { forms } = form.page;
  if (forms.length < 2) return null;
  const choices = forms.map((each, index) => ({
    value: each.id,
    label: `${index + 1} of ${forms.length}: ${roleOfForm(each)}`,
  }));
  return (
    <Select
      aria-label="Form of this page"
      w={210}
      data={choices}
      value={form.id}
      onChange={(id) => navigate(address(`/forms/${id}`))}
    />
  );
}
