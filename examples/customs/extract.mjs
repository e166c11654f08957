// node extract.mjs FIRST [LAST] extracts customs forms into a running server, and counts the right labels.
import { extractForms } from './client.mjs';

for await (const { key, elements, labels } of extractForms()) {
  const right = elements.filter(({ mapping }, row) => mapping.label === labels[row]).length;
  console.log(`${key}: ${right} of ${labels.length} labels right, by ${elements[0].mapping.modelVersion.name}`);
}
