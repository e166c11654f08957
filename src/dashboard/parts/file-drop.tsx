import { Button, FileButton, Text } from '@mantine/core';
import { CloudUpload } from 'lucide-react';
import { useState, type DragEvent, type ReactNode } from 'react';
import classes from './parts.module.css';

interface FileDropProps {
  accept: string;
  busy: boolean;
  onFiles(files: File[]): void;
  children: ReactNode;
}

export function FileDrop({ accept, busy, onFiles, children }: FileDropProps): ReactNode {
  const [over, setOver] = useState(false);
  const take = (files: File[]): void => void (files.length > 0 && !busy && onFiles(files));
  const onDrag = (event: DragEvent): void => {
    event.preventDefault();
    setOver(event.type === 'dragover');
    if (event.type === 'drop') take([...event.dataTransfer.files]);
  };
  return (
    <div
      className={classes.drop}
      data-over={over || undefined}
      onDragOver={onDrag}
      onDragLeave={onDrag}
      onDrop={onDrag}
    >
      <CloudUpload size={26} color="var(--accent)" />
      <Text c="dimmed" mt={4} mb="sm">
        {children}
      </Text>
      {/* A new input after each use, so that the same file can be chosen again. */}
      <FileButton key={String(busy)} onChange={take} accept={accept} multiple>
        {(props) => (
          <Button variant="default" loading={busy} {...props}>
            Choose files
          </Button>
        )}
      </FileButton>
    </div>
  );
}

/** The file's bytes. The server works out their encoding. */
export function base64Of(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^data:[^,]*,?/, ''));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
