import { Button, Checkbox, Code, PasswordInput, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { forgetKey, keepKey } from '../client/api-key.js';
import { hasCode, request } from '../client/request.js';
import { useAction } from '../client/use-action.js';
import { ViewerDocument } from '../generated/graphql.js';
import { Panel } from '../parts/layout.js';
import { Logo } from './logo.js';
import classes from './shell.module.css';

const NOT_A_KEY = 'That key is unknown or has been revoked.';

export function SignIn(): ReactNode {
  useDocumentTitle('Sign in · formlex');
  const [key, setKey] = useState('');
  const [remember, setRemember] = useState(false);
  const signIn = useAction(() => signInWith(key.trim(), remember), { quiet: true });
  return (
    <main className={classes.signIn}>
      <Logo />
      <Panel>
        <form onSubmit={(event) => (event.preventDefault(), signIn.mutate())}>
          <Stack p="xl">
            <div>
              <Title order={1} size={20}>
                Sign in
              </Title>
              <Text c="dimmed" mt={4}>
                This server needs an API key: its <Code>FORMLEX_ADMIN_KEY</Code>, or one that an admin made with{' '}
                <Code>formlex keys create</Code>.
              </Text>
            </div>
            <PasswordInput
              label="API key"
              autoComplete="current-password"
              value={key}
              onChange={(event) => setKey(event.target.value)}
              error={signIn.error?.message}
              autoFocus
            />
            <Checkbox label="Remember it in this browser" checked={remember} onChange={() => setRemember(!remember)} />
            <Button type="submit" loading={signIn.isPending}>
              Sign in
            </Button>
          </Stack>
        </form>
      </Panel>
    </main>
  );
}

async function signInWith(key: string, remember: boolean): Promise<void> {
  if (!key) throw new Error('Paste your key here.');
  if (!/^[ -~]+$/.test(key)) throw new Error(NOT_A_KEY);
  keepKey(key, remember);
  try {
    await request(ViewerDocument, {});
  } catch (error) {
    forgetKey();
    throw hasCode(error, 'UNAUTHENTICATED') ? new Error(NOT_A_KEY) : error;
  }
  location.reload(); // Nothing that was read with another key stays in memory.
}
