import type { FrameCapture } from '../../snapshot/frame-capture.js';

/** What the interstitials of Cloudflare, DataDome, HUMAN, Imperva, AWS WAF and Anubis are made of. */
const MARKS = [
  '#challenge-form, #challenge-running, #challenge-error-text, #cf-challenge-running',
  'iframe[src*="captcha-delivery.com"], #px-captcha, iframe[src*="_Incapsula_Resource"]',
  '#challenge-container, #anubis_challenge',
].join();

const TITLES =
  /^(just a moment|attention required|checking your browser|are you a (robot|human)|robot check|pardon our interruption|(human|bot) verification|verify(ing)? (that )?you are (a )?human|making sure you're not a bot|ddos-guard)/i;

/** A page that stands in for the one asked for, to keep bots out. A real form with a CAPTCHA in it is none. */
export function isChallenge({ fields, title }: FrameCapture): boolean {
  if (TITLES.test(title.trim())) return fields.length <= 1;
  return fields.length === 0 && document.querySelector(MARKS) !== null;
}
