import { existsSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { dirname, extname, join, resolve } from 'node:path';
import { z } from 'zod';
import { InputError } from '../common/errors.js';
import { readBytes, readJsonl, readText } from '../common/files.js';
import { parseJson, validate } from '../common/validate.js';
import { parseDocument } from './document.js';
import { answersSchema, treeExamplesOf, type AnsweredDocument, type TreeExample } from './examples.js';
import { named } from './named.js';
import type { TreeDocument, TreeFormat } from './node.js';

const lineSchema = answersSchema
  .extend({
    id: z.union([z.string(), z.number()]).optional(),
    source: z.string().optional(),
    format: z.enum(['xml', 'html']).optional(),
    content: z.string().optional(),
    /** In place of `content`: a path from the JSONL file's folder. */
    file: z.string().optional(),
  })
  .refine(({ content, file }) => (content === undefined) !== (file === undefined), 'Give either "content" or "file"')
  .refine(({ content, format }) => content === undefined || format, 'Give "format": "xml" or "html"');

/** A document that is listed but not yet parsed, so that one bad document need not stop the others. */
export interface DocumentEntry extends z.infer<typeof answersSchema> {
  id: string | number;
  source?: string;
  load: () => Promise<TreeDocument>;
}

const JSONL = /\.(jsonl|ndjson)(\.gz)?$/i;
const HTML = /\.html?$/i;
const IN_FOLDERS = /\.(xml|xhtml|html?)$/i;

/** The documents of a JSONL file, of a folder, or of one XML or HTML file. */
export async function listDocuments(path: string): Promise<DocumentEntry[]> {
  if ((await stat(path).catch(() => undefined))?.isDirectory()) {
    const names = (await readdir(path, { recursive: true })).filter((name) => IN_FOLDERS.test(name)).sort();
    if (!names.length) throw new InputError(`${path} holds no XML or HTML file.`);
    return names.map((name) => fileEntry(join(path, name)));
  }
  if (!JSONL.test(path)) return [fileEntry(path)];
  return (await readJsonl(path, lineSchema)).map(({ id, format, content, file, ...rest }, index) => ({
    ...rest,
    id: id ?? file ?? `${path}#${index + 1}`,
    load: async () =>
      file === undefined
        ? parseDocument({ format: format!, content: content! })
        : readDocument(resolve(dirname(path), file), format),
  }));
}

/** An XML or HTML file has its answers beside it: those of `page.html` are in `page.json`. */
export async function readTreeExamples(paths: readonly string[]): Promise<TreeExample[]> {
  const answered: AnsweredDocument[] = [];
  for (const path of paths) {
    for (const entry of await listDocuments(path)) {
      const id = String(entry.id);
      const document = await entry.load().catch((error: unknown) => Promise.reject(named(id, error)));
      const answers = JSONL.test(path) ? entry : await readAnswers(id);
      if (!answers.labels && !answers.values)
        throw new InputError(`${id} has no answers. Give it "labels" or "values"; {} says that it has none.`);
      answered.push({ ...answers, id, document });
    }
  }
  return treeExamplesOf(answered);
}

async function readAnswers(documentPath: string): Promise<z.infer<typeof answersSchema>> {
  const path = `${documentPath.slice(0, documentPath.length - extname(documentPath).length)}.json`;
  if (!existsSync(path))
    throw new InputError(
      `${documentPath} has no answers. Put {"values": {"title": "…"}} or {"labels": {"//h1": "title"}} in ${path}.`,
    );
  return validate(answersSchema, parseJson(await readText(path), path), path);
}

function fileEntry(path: string): DocumentEntry {
  return { id: path, load: () => readDocument(path) };
}

async function readDocument(
  path: string,
  format: TreeFormat = HTML.test(path) ? 'html' : 'xml',
): Promise<TreeDocument> {
  return parseDocument({ format, content: await readBytes(path) });
}
