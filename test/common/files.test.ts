import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { z } from 'zod';
import { readJsonl } from '../../src/common/files.js';
import { parseJson } from '../../src/common/validate.js';
import { scratchFolder } from '../support/scratch.js';

const record = z.object({ name: z.string() });
const read = (content: string | Uint8Array, name = 'a.jsonl') =>
  readJsonl(join(scratchFolder({ [name]: content }), name), record);

test('a BOM, any line end, blank lines and gzip change nothing', async () => {
  const expected = [{ name: 'é' }, { name: 'b' }];
  expect(await read('\ufeff{"name":"é"}\r\n\r\n  \r{"name":"b"}')).toEqual(expected);
  expect(await read(gzipSync('{"name":"é"}\n{"name":"b"}\n'), 'A.JSONL.GZ')).toEqual(expected);
});

test('errors name the line and the cause', async () => {
  await expect(read('{"name":"a"}\n\n{"name":3}')).rejects.toThrow(/line 3: name: .*string/);
  await expect(read('{"name"')).rejects.toThrow(/line 1 is not valid JSON/);
  await expect(read('[\n  {"name":"a"}\n]')).rejects.toThrow(/Write one record a line/);
  await expect(read(Buffer.from('{"name":"é"}', 'latin1'))).rejects.toThrow(/Save it as UTF-8/);
  await expect(read('plain', 'a.jsonl.gz')).rejects.toThrow(/not in gzip format/);
  await expect(readJsonl('missing.jsonl', record)).rejects.toThrow(/Can't read missing.jsonl: no such file/);
});

test('a fault in JSON of several lines is told on one line, by its line and column', () => {
  expect(() => parseJson('{\r\n  "a": 1,\r\n}', 'a.json')).toThrow(
    /^a.json is not valid JSON: .* at line 3, column 1$/,
  );
  expect(() => parseJson('[\n  1,\n]', 'a.json')).toThrow(/^[^\n]*$/);
});
