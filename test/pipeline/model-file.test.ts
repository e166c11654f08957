import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { checksumOf, decodeModel, encodeModel, MODEL_FORMAT, readModel } from '../../src/pipeline/model-file.js';
import { readShippedModel, shippedModelFiles, shippedModelPath } from '../../src/pipeline/shipped-models.js';

test.each(shippedModelFiles())(
  'the shipped $domain $kind model is valid, small and credited',
  async ({ path, kind, domain }) => {
    const model = await readModel(path, kind);
    const bytes = encodeModel(model);
    expect(model).toMatchObject({ domain, credit: expect.stringMatching(/Mozilla|Formasaurus/) });
    expect(await readShippedModel(kind, domain)).toEqual(model);
    expect(bytes.length).toBeLessThan(2e6);
    expect(checksumOf(decodeModel(bytes, 'copy'))).toBe(checksumOf(model));
  },
);

test('the checksum follows the data, and neither the order of keys nor the description', async () => {
  const model = await readModel(shippedModelPath('LABELS', 'generic'), 'LABELS');
  const reversed = Object.fromEntries(Object.entries(model.data).reverse());
  expect(checksumOf({ ...model, description: 'Another', data: reversed } as any)).toBe(checksumOf(model));
  expect(checksumOf({ ...model, data: { ...model.data, vocabulary: { terms: [], simpsonIndex: 0 } } })).not.toBe(
    checksumOf(model),
  );
});

test('a newer format, another kind and other JSON are each refused by name', async () => {
  const path = shippedModelPath('FIELD_TYPES', 'checkout');
  const content = JSON.parse(gunzipSync(encodeModel(await readModel(path))).toString());
  const decode = (data: unknown) => () => decodeModel(gzipSync(JSON.stringify(data)), 'x.model');
  expect(decode({ ...content, format: MODEL_FORMAT + 1 })).toThrow(/Upgrade formlex/);
  expect(decode([1])).toThrow('x.model is not a formlex model.');
  await expect(readModel(path, 'LABELS')).rejects.toThrow(/is a FIELD_TYPES model, not a LABELS model/);
});
