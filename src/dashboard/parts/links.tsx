import { Anchor, Button, type ButtonProps } from '@mantine/core';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { saveFile } from '../client/save-file.js';
import { useAction } from '../client/use-action.js';

export function TextLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <Anchor
      component={Link}
      href={href}
      inherit
      fw={550}
      display="inline-block"
      maw="100%"
      truncate
      style={{ verticalAlign: 'bottom' }}
    >
      {children}
    </Anchor>
  );
}

export function ButtonLink({ href, ...button }: ButtonProps & { href: string }): ReactNode {
  return <Button component={Link} href={href} variant="default" {...button} />;
}

interface DownloadButtonProps {
  content(): Promise<Blob | string>;
  fileName: string;
  children: ReactNode;
}

export function DownloadButton({ content, fileName, children }: DownloadButtonProps): ReactNode {
  const download = useAction(async () => saveFile(fileName, await content()));
  return (
    <Button
      variant="default"
      leftSection={<Download size={15} />}
      loading={download.isPending}
      onClick={() => download.mutate()}
    >
      {children}
    </Button>
  );
}
