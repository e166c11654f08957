import { Alert, Autocomplete, Button, Checkbox, Group, SegmentedControl, Stack, Text, Textarea } from '@mantine/core';
import { useDocumentTitle, useInputState } from '@mantine/hooks';
import { ArrowRight, CircleAlert, Eye } from 'lucide-react';
import type { FormEvent, KeyboardEvent, ReactNode } from 'react';
import { FileDrop } from '../parts/file-drop.js';
import { Panel, PanelBar } from '../parts/layout.js';
import { DEFAULT_DOMAIN, useChoice, useDomain } from '../shell/address.js';
import { useDomainNames } from '../shell/use-domain-names.js';
import { useCanEdit } from '../shell/viewer.js';
import { Examples } from './examples.js';
import classes from './extract.module.css';
import { useExtraction, type Source } from './use-extraction.js';

const WAYS = [
  { value: 'url', label: 'URL' },
  { value: 'html', label: 'HTML' },
  { value: 'files', label: 'Files' },
] as const;

const BOXES = {
  url: { 'aria-label': 'URLs', placeholder: 'https://example.com/checkout\nOne to a line. Several make a batch.' },
  html: {
    'aria-label': 'HTML',
    placeholder: '<form>\n  Email <input name="email">\n</form>',
    styles: { input: { fontFamily: 'var(--mantine-font-family-monospace)' } },
  },
};

export function ExtractView(): ReactNode {
  useDocumentTitle('formlex');
  const canEdit = useCanEdit();
  const [way, choose] = useChoice(
    'from',
    WAYS.map(({ value }) => value),
  );
  const [text, setText] = useInputState('');
  const [domain, setDomain] = useInputState(useDomain());
  const [explore, setExplore] = useInputState(true);
  const domains = useDomainNames();
  const { mutate: extract, isPending, error } = useExtraction(domain.trim() || DEFAULT_DOMAIN, explore);
  const ready = canEdit && !isPending;

  const submit = (event: FormEvent | KeyboardEvent): void => {
    event.preventDefault();
    if (ready && text.trim()) extract(sourcesOf(text, way === 'html'));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const sends = event.ctrlKey || event.metaKey || (way === 'url' && !event.shiftKey);
    if (event.key === 'Enter' && sends) submit(event);
  };
  return (
    <div className={classes.extract}>
      <h1>What do this form’s fields mean?</h1>
      <Text size="md" c="dimmed" ta="center" mt={-6} mb="sm">
        Give formlex a page, and see each field’s label, group and type.
      </Text>
      {!canEdit && (
        <Alert icon={<Eye />}>Your key can read what is stored. Extracting pages takes an editor’s key.</Alert>
      )}
      <form onSubmit={submit}>
        <Panel>
          <PanelBar>
            <SegmentedControl size="xs" aria-label="What you have" data={[...WAYS]} value={way} onChange={choose} />
          </PanelBar>
          <Stack p="md">
            {way === 'files' ? (
              <FileDrop accept=".html,.htm,.xhtml,.mhtml,.mht" busy={isPending} onFiles={extract}>
                Drop HTML or MHTML files here. Several make a batch.
              </FileDrop>
            ) : (
              <Textarea
                {...BOXES[way]}
                rows={way === 'url' ? 3 : 7}
                resize="vertical"
                spellCheck={false}
                value={text}
                onChange={setText}
                onKeyDown={onKeyDown}
              />
            )}
            <Group align="end">
              <Autocomplete
                label="Into domain"
                size="xs"
                w={180}
                data={domains}
                value={domain}
                onChange={setDomain}
                filter={({ options }) => options}
              />
              <Checkbox label="Look for fields that appear later" mb={5} checked={explore} onChange={setExplore} />
              {way !== 'files' && (
                <Button
                  type="submit"
                  ml="auto"
                  rightSection={<ArrowRight size={16} />}
                  loading={isPending}
                  disabled={!canEdit}
                >
                  Extract
                </Button>
              )}
            </Group>
          </Stack>
        </Panel>
      </form>
      {error && (
        <Alert color="red" icon={<CircleAlert />} style={{ overflowWrap: 'anywhere' }}>
          {error.message}
        </Alert>
      )}
      <h2>Or try an example</h2>
      <Examples disabled={!ready} onPick={(page) => extract([page])} />
    </div>
  );
}

/** Markup is taken as markup in either box, and an address may leave out its scheme. */
function sourcesOf(text: string, isHtml: boolean): Source[] {
  if (isHtml || text.trimStart().startsWith('<')) return [{ html: text }];
  const lines = text.split('\n').flatMap((line) => line.trim() || []);
  return lines.map((line) => ({ url: /^\w+:\/\//.test(line) ? line : `https://${line}` }));
}
