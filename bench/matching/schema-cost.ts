// Builds a schema of as many forms as the argument says, and prints the cost as JSON. A process of its own makes the peak memory its own.
import { buildSchema } from '../../src/matching/concepts/build-schema.js';
import { joinForms } from '../../src/matching/concepts/join-forms.js';
import { timed } from '../support.js';
import { readPairs } from './pairs.js';
import { variedForms } from './schemas.js';

const real = (await readPairs()).flatMap(({ left, right }) => [left.fields, right.fields]);
const forms = [...variedForms(real, Number(process.argv[2]) + 100)];
const later = forms.splice(-100);
const { result: schema, seconds } = await timed(() => buildSchema(forms));
const joining = await timed(() => joinForms(schema.concepts, later));
const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
const fields = schema.members.size;
console.log(
  JSON.stringify([
    forms.length,
    fields,
    schema.concepts.length,
    seconds.toFixed(1),
    megabytes,
    joining.seconds.toFixed(2),
  ]),
);
