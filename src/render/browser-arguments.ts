/** Only a context with a guard proxy of its own has a network. This proxy's name can't be looked up, nor can any other. */
const NETWORK = [
  '--proxy-server=http://none.invalid',
  '--proxy-bypass-list=<-loopback>',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--disable-quic',
  '--block-new-web-contents',
];

/**
 * A context has one process, and keeps it from one site to the next. So a page's frames share its virtual clock,
 * and pages are kept apart by their contexts.
 */
const PROCESSES = [
  '--disable-site-isolation-trials',
  '--renderer-process-limit=1',
  '--disable-gpu',
  '--in-process-gpu',
  '--enable-features=NetworkServiceInProcess2',
  '--js-flags=--max-old-space-size=1024',
  '--disable-dev-shm-usage',
];

/** Every tab works as if a person were looking at all of it. */
const PAGES = [
  '--blink-settings=lazyLoadEnabled=false',
  '--disable-background-timer-throttling',
  '--disable-backgrounding-occluded-windows',
  '--disable-renderer-backgrounding',
  '--disable-ipc-flooding-protection',
  '--disable-hang-monitor',
  '--force-color-profile=srgb',
  '--hide-scrollbars',
  '--mute-audio',
];

/** What a full Chrome does for a person. */
const SERVICES = [
  '--no-startup-window',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-breakpad',
  '--disable-component-extensions-with-background-pages',
  '--disable-component-update',
  '--disable-default-apps',
  '--disable-extensions',
  '--disable-sync',
  '--password-store=basic',
  '--use-mock-keychain',
];

const FEATURES_OFF = [
  'BackForwardCache',
  'HttpsUpgrades',
  'IsolateSandboxedIframes',
  'MediaRouter',
  'OptimizationHints',
  'RenderDocument',
  'Translate',
];

export function browserArguments(profile: string): string[] {
  return [
    '--headless',
    '--remote-debugging-pipe',
    `--user-data-dir=${profile}`,
    `--disable-features=${FEATURES_OFF.join()}`,
    ...[NETWORK, PROCESSES, PAGES, SERVICES].flat(),
    // Chromium's sandbox refuses to run as root.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
}
