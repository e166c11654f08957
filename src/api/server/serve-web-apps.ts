import express, { Router, type Request, type RequestHandler } from 'express';
import { packagePath } from '../../common/package-path.js';

const POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; object-src 'none'";
const DASHBOARD_POLICY = `${POLICY}; img-src 'self' blob: data:`;
/** Its editor writes styles into the page. */
const GRAPHIQL_POLICY = `${POLICY}; img-src 'self' data:; font-src data:; style-src 'self' 'unsafe-inline'`;

function wantsPage({ headers }: Request): boolean {
  return headers.accept?.includes('text/html') ?? false;
}

/** The files of the dashboard and of GraphiQL. Any other address that a browser opens is a view of the dashboard. */
export function serveWebApps(): Router {
  const root = packagePath('dist/dashboard');
  const graphiql = express.static(packagePath('dist/graphiql'), {
    setHeaders: (response) => void response.setHeader('content-security-policy', GRAPHIQL_POLICY),
  });
  return Router()
    .use('/graphiql', graphiql)
    .use('/assets', express.static(`${root}/assets`, { immutable: true, maxAge: '1y' }))
    .get('/{*view}', (request, response, next) => {
      const isView = request.path === '/' || (wantsPage(request) && !/^\/(files|assets)\//.test(request.path));
      if (!isView) return next();
      const headers = { 'content-security-policy': DASHBOARD_POLICY, 'cache-control': 'no-cache' };
      response.sendFile('index.html', { root, headers }, (error) => error && next());
    });
}

/** For /graphql, where a browser that brings no query is a person looking for GraphiQL. */
export const redirectToGraphiql: RequestHandler = (request, response, next) =>
  wantsPage(request) && request.query.query === undefined ? response.redirect('/graphiql/') : next();
