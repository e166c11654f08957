// node review.mjs FIRST [LAST] does what a reviewer would: corrects the wrong labels of each form, then confirms it.
import { extractForms, mutate } from './client.mjs';

let reviewed = 0;
for await (const { id, elements, labels } of extractForms()) {
  for (const [row, element] of elements.entries()) {
    if (element.mapping.label === labels[row]) continue;
    await mutate('annotateElement', 'AnnotateElementInput', { elementId: element.id, label: labels[row] });
  }
  await mutate('confirmForm', 'ConfirmFormInput', { formId: id, aspects: ['LABEL'] });
  reviewed++;
}
console.log(`Forms reviewed: ${reviewed}.`);
