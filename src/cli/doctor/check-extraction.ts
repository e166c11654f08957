import { AddressRules } from '../../net/address-rules.js';
import { GuardedNetwork } from '../../net/guarded-network.js';
import { readModel } from '../../pipeline/model-file.js';
import { shippedModelFiles } from '../../pipeline/shipped-models.js';
import { findBrowser } from '../../render/find-browser.js';
import { Renderer } from '../../render/renderer.js';
import { reportedFields } from '../../snapshot/reported-fields.js';
import type { Settings } from '../../store/settings.js';
import type { Finding } from './finding.js';

/** The script writes the field only if text takes up room, which it doesn't where there are no fonts. */
const TRIAL_PAGE = `<span id="text">Name</span><script>if (text.offsetWidth) document.write('<input name="trial">')</script>`;

export async function checkNetwork({ allowHosts, upstreamProxy }: Settings): Promise<Finding> {
  new GuardedNetwork({ rules: new AddressRules(allowHosts), upstreamProxy }).close();
  const reach = ['public addresses', ...allowHosts].join(', ');
  return {
    status: 'ok',
    text: `Pages and webhooks may reach ${reach}${upstreamProxy ? `, through ${upstreamProxy}` : ''}.`,
  };
}

export async function checkBrowser(settings: Settings): Promise<Finding> {
  const executablePath = await findBrowser(settings.executablePath);
  const renderer = new Renderer({ executablePath });
  const snapshot = await renderer.render({ html: TRIAL_PAGE }).finally(() => renderer.close());
  if (reportedFields(snapshot).length === 0) {
    return {
      status: 'FAIL',
      text: `${executablePath} draws no text. Install fonts, such as Debian's fonts-liberation.`,
    };
  }
  const rendered = `${executablePath} rendered a form`;
  return process.getuid?.() === 0
    ? { status: 'warn', text: `${rendered}, but as root it has no sandbox. Run formlex as another user.` }
    : { status: 'ok', text: `${rendered}.` };
}

export async function checkModels(): Promise<Finding> {
  const files = shippedModelFiles();
  for (const { path, kind } of files) await readModel(path, kind);
  return { status: 'ok', text: `The ${files.length} shipped models are sound.` };
}
