import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { VIEWER_KEY } from '../client/query-client.js';
import { hasCode, request } from '../client/request.js';
import { ViewerDocument } from '../generated/graphql.js';
import { Loaded } from '../parts/states.js';
import { Routes } from './routes.js';
import classes from './shell.module.css';
import { Sidebar } from './sidebar.js';
import { SignIn } from './sign-in.js';
import { ViewerContext } from './viewer.js';

export function App(): ReactNode {
  const query = useQuery({ queryKey: VIEWER_KEY, queryFn: () => request(ViewerDocument, {}) });
  if (hasCode(query.error, 'UNAUTHENTICATED')) return <SignIn />;
  return (
    <Loaded query={query}>
      {({ viewer }) => (
        <ViewerContext value={viewer}>
          <div className={classes.shell}>
            <a className={classes.skip} href="#view">
              Skip to the content
            </a>
            <Sidebar />
            <main id="view" className={classes.main}>
              <Routes />
            </main>
          </div>
        </ViewerContext>
      )}
    </Loaded>
  );
}
