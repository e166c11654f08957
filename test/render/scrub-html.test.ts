import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { scrubHtml } from '../../src/render/scrub-html.js';

test.each([
  '<input type="hidden" name="token" value="secret">',
  '<INPUT VALUE=secret TYPE=PASSWORD>',
  "<input type='hid&#100;en' value='a>secret'>",
  '<input autocomplete="current-password" value="secret">',
  '<template><input type=hidden value=secret></template>',
  '<iframe srcdoc="<input type=hidden value=&quot;secret&quot;>"></iframe>',
])('takes the value out of %s', (html) => {
  expect(scrubHtml(html)).toMatch(/input/i);
  expect(scrubHtml(html)).not.toContain('secret');
});

test('leaves all other markup as it is', () => {
  const parts = [
    '<p>',
    '</p>',
    '<input value="kept">',
    '<input type=hidden>',
    '<script>',
    '</script>',
    '<!--',
    '-->',
    '\r\n',
    '&amp;',
    'é😀',
  ];
  const markup = fc.array(fc.constantFrom(...parts)).map((chosen) => chosen.join(''));
  fc.assert(
    fc.property(markup, (html) => scrubHtml(html) === html),
    { seed: 1 },
  );
});
