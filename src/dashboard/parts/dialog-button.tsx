import { Button, type ButtonProps } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCanEdit } from '../shell/viewer.js';

interface DialogButtonProps extends ButtonProps {
  icon?: LucideIcon;
  dialog(close: () => void): ReactNode;
}

/** Opens a dialog that changes something, so readers don't get it. */
export function DialogButton({ icon: Icon, dialog, ...button }: DialogButtonProps): ReactNode {
  const [opened, { open, close }] = useDisclosure();
  if (!useCanEdit()) return null;
  return (
    <>
      <Button variant="default" leftSection={Icon && <Icon size={15} />} onClick={open} {...button} />
      {opened && dialog(close)}
    </>
  );
}
