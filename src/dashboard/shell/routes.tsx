import { lazy, Suspense, type ReactNode } from 'react';
import { Route, Switch, useLocation } from 'wouter';
import { ExtractView } from '../extract/extract-view.js';
import { Loading, Missing } from '../parts/states.js';
import { useDomain } from './address.js';
import { ErrorBoundary } from './error-boundary.js';

const ActivityView = lazy(() => import('../activity/activity-view.js'));
const BatchView = lazy(() => import('../activity/batch-view.js'));
const FormsView = lazy(() => import('../forms/forms-view.js'));
const FormView = lazy(() => import('../forms/form-view.js'));
const ReviewView = lazy(() => import('../review/review-view.js'));
const ModelsView = lazy(() => import('../models/models-view.js'));
const CompareView = lazy(() => import('../models/compare-view.js'));
const VersionView = lazy(() => import('../models/version-view.js'));
const MatchView = lazy(() => import('../matching/match-view.js'));
const ConceptsView = lazy(() => import('../concepts/concepts-view.js'));
const DocumentsView = lazy(() => import('../documents/documents-view.js'));
const DocumentView = lazy(() => import('../documents/document-view.js'));

export function Routes(): ReactNode {
  const [path] = useLocation();
  return (
    <ErrorBoundary key={`${useDomain()} ${path}`}>
      <Suspense fallback={<Loading />}>
        <Switch>
          <Route path="/" component={ExtractView} />
          <Route path="/activity" component={ActivityView} />
          <Route path="/activity/:id">{({ id }) => <BatchView id={id} />}</Route>
          <Route path="/forms" component={FormsView} />
          <Route path="/forms/:id">{({ id }) => <FormView id={id} />}</Route>
          <Route path="/review" component={ReviewView} />
          <Route path="/models" component={ModelsView} />
          <Route path="/models/compare" component={CompareView} />
          <Route path="/models/:id">{({ id }) => <VersionView id={id} />}</Route>
          <Route path="/match" component={MatchView} />
          <Route path="/concepts" component={ConceptsView} />
          <Route path="/documents" component={DocumentsView} />
          <Route path="/documents/:id">{({ id }) => <DocumentView id={id} />}</Route>
          <Route>
            <Missing what="view" />
          </Route>
        </Switch>
      </Suspense>
    </ErrorBoundary>
  );
}
