import type { CapturedForm } from '../../snapshot/frame-capture.js';
import { LOCAL_ORIGIN } from '../local-origin.js';
import type { Addresses } from './addresses.js';
import { attribute, serialOf } from './dom.js';
import { captionOf, type FormGroup } from './group-forms.js';
import type { Scrub } from './typed-values.js';

const DEFAULT_ENCODING = 'application/x-www-form-urlencoded';

export function describeForm(
  { element, submits, hidden }: FormGroup,
  addresses: Addresses,
  scrub: Scrub,
): CapturedForm {
  const form = element instanceof HTMLFormElement ? element : undefined;
  const property = (name: 'method' | 'enctype'): string | undefined =>
    form && Reflect.get(HTMLFormElement.prototype, name, form);
  return {
    ...addresses.of(element),
    serial: serialOf(element),
    implied: !form,
    name: (form && attribute(form, 'name')) || null,
    id: attribute(element, 'id') || null,
    action: form ? actionOf(form) : null,
    method: (property('method') ?? 'get').toUpperCase(),
    encoding: property('enctype') ?? DEFAULT_ENCODING,
    submits: submits.map((button) => ({
      ...addresses.of(button.element),
      text: scrub(captionOf(button)),
      name: attribute(button.element, 'name') || null,
      value: attribute(button.element, 'value'),
    })),
    hiddenFields: [...new Set(hidden.map((input) => attribute(input.element, 'name')!))],
  };
}

/** Resolved and without credentials. In a file or a string, a relative action stays as it was written. */
function actionOf(form: HTMLFormElement): string {
  const written = attribute(form, 'action')?.trim() ?? '';
  const url = written ? URL.parse(written, document.baseURI) : URL.parse(document.URL);
  if (!url || url.origin === LOCAL_ORIGIN || /^(about|file):$/.test(url.protocol)) return written;
  if (written.startsWith('//') && document.baseURI.startsWith(LOCAL_ORIGIN))
    return `//${url.host}${url.pathname}${url.search}`;
  url.username = url.password = '';
  if (!written) url.hash = '';
  return url.href;
}
