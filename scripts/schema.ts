// `npm run schema` writes schema.graphql from the resolvers. A test holds that the two agree.
import { writeFileSync } from 'node:fs';
import { printSchema } from 'graphql';
import { buildApiSchema } from '../src/api/schema.js';
import { packagePath } from '../src/common/package-path.js';

writeFileSync(packagePath('schema.graphql'), `${printSchema(buildApiSchema())}\n`);
