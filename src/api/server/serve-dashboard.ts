import express, { Router } from 'express';
import { packagePath } from '../../common/package-path.js';

/** The dashboard's files. Any other address that a browser opens is one of its views, and gets its page. */
export function serveDashboard(): Router {
  const root = packagePath('dist/dashboard');
  return Router()
    .use(express.static(root))
    .get('/{*view}', (request, response, next) => {
      if (!request.headers.accept?.includes('text/html')) return next();
      response.sendFile('index.html', { root }, (error) => error && next());
    });
}
