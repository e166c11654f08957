import { decodeBuffer } from 'encoding-sniffer';
import { checkLimit } from '../common/limits.js';
import type { TreeDocument, TreeFormat } from './node.js';
import { parseHtml } from './parse-html.js';
import { parseXml } from './parse-xml.js';

export interface DocumentInput {
  format: TreeFormat;
  /** Bytes are decoded by their byte order mark or their declaration, or else as UTF-8. */
  content: string | Uint8Array;
}

export function parseDocument({ format, content }: DocumentInput): TreeDocument {
  checkLimit('documentBytes', Buffer.byteLength(content));
  const text =
    typeof content === 'string'
      ? content.replace(/^\ufeff/, '')
      : decodeBuffer(Buffer.from(content), { defaultEncoding: 'utf-8' });
  return { format, nodes: format === 'xml' ? parseXml(text) : parseHtml(text) };
}
