import type { FrameCapture } from '../snapshot/frame-capture.js';
import type { Tab } from './tab.js';

/** WebP holds no more than 16,383 pixels a side; a larger page is scaled down. */
const LONGEST_SIDE = 16_000;

/** The whole page, with no password's dots and no caret in it. */
export async function takePicture(
  { session }: Tab,
  { width, height }: Pick<FrameCapture, 'width' | 'height'>,
): Promise<Uint8Array> {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const clip = { x: 0, y: 0, width: Math.max(width, 1), height: Math.max(height, 1), scale };
  const { data } = await session.send('Page.captureScreenshot', {
    format: 'webp',
    quality: 80,
    clip,
    captureBeyondViewport: true,
  });
  return Buffer.from(data, 'base64');
}
