import { Alert, Checkbox, Text, type ButtonProps } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { ShieldAlert, ShieldCheck, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { mutate } from '../client/use-action.js';
import { useApi } from '../client/use-api.js';
import {
  GateDocument,
  PromoteDocument,
  RollBackDocument,
  type ModelKind,
  type VersionRowFragment,
} from '../generated/graphql.js';
import { ActionDialog } from '../parts/action-dialog.js';
import { DialogButton } from '../parts/dialog-button.js';
import { Figure } from '../parts/figures.js';
import { Columns } from '../parts/layout.js';
import { Loaded } from '../parts/states.js';
import { formatMetric, metricOf } from './metrics.js';

interface Props {
  version: VersionRowFragment;
}

export function PromoteButton({ version, ...button }: Props & ButtonProps): ReactNode {
  if (version.aliases.includes('production') || version.archivedAt) return null;
  return (
    <DialogButton dialog={(close) => <PromoteDialog version={version} onClose={close} />} {...button}>
      Promote
    </DialogButton>
  );
}

function PromoteDialog({ version, onClose }: Props & { onClose(): void }): ReactNode {
  const query = useApi(GateDocument, { id: version.id }, { lasting: true });
  const force = query.data?.gate.passed !== true && !query.isPending;
  const promote = async ({ relabel }: Record<string, string | undefined>): Promise<void> => {
    await mutate(PromoteDocument, { input: { modelVersionId: version.id, force, relabel: Boolean(relabel) } });
    notifications.show({ color: 'teal', message: `${version.name} is in production.` });
  };
  return (
    <ActionDialog
      title={`Promote ${version.name}`}
      verb={force ? 'Promote anyway' : 'Promote'}
      danger={force}
      disabled={query.isPending}
      act={promote}
      onClose={onClose}
    >
      <Loaded query={query}>
        {({ gate }) => (
          <>
            <Alert
              color={force ? 'yellow' : 'teal'}
              icon={force ? <ShieldAlert /> : <ShieldCheck />}
              title={force ? 'The gate refuses it' : 'It passes the gate'}
            >
              {gate.message}
            </Alert>
            {metricOf(gate.candidate, 'f1') !== undefined && (
              <Columns narrowest={140}>
                <Figure name="F1 of production">{formatMetric(metricOf(gate.production, 'f1'))}</Figure>
                <Figure name={`F1 of v${version.number}`}>{formatMetric(metricOf(gate.candidate, 'f1'))}</Figure>
              </Columns>
            )}
          </>
        )}
      </Loaded>
      <RelabelChoice kind={version.kind} />
    </ActionDialog>
  );
}

export function RollBackButton({ version: { name, kind, domain } }: Props): ReactNode {
  const rollBack = async ({ relabel }: Record<string, string | undefined>): Promise<void> => {
    await mutate(RollBackDocument, { input: { domain: domain.name, kind, relabel: Boolean(relabel) } });
    notifications.show({ color: 'teal', message: `${name} is out of production.` });
  };
  const dialog = (close: () => void): ReactNode => (
    <ActionDialog title={`Roll back ${name}`} verb="Roll back" danger act={rollBack} onClose={close}>
      <Text>The version that was in production before it takes over again, on every server.</Text>
      <RelabelChoice kind={kind} />
    </ActionDialog>
  );
  return (
    <DialogButton icon={Undo2} dialog={dialog}>
      Roll back
    </DialogButton>
  );
}

function RelabelChoice({ kind }: { kind: ModelKind }): ReactNode {
  return (
    kind !== 'TREE' && (
      <Checkbox name="relabel" label="Label the stored forms again. Corrections stay." defaultChecked />
    )
  );
}
