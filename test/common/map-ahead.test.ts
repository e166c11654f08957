import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { mapAhead } from '../../src/common/map-ahead.js';

test('results keep their order however the work ends, and no more than `ahead` are unread', async () => {
  const property = fc.asyncProperty(
    fc.scheduler(),
    fc.array(fc.nat()),
    fc.integer({ min: 1, max: 5 }),
    async (scheduler, items, ahead) => {
      const results: number[] = [];
      let started = 0;
      const work = (item: number) => {
        expect(++started - results.length).toBeLessThanOrEqual(ahead);
        return scheduler.schedule(Promise.resolve(item));
      };
      const read = async () => {
        for await (const result of mapAhead(items, ahead, work)) results.push(result);
      };
      await scheduler.waitFor(read());
      expect(results).toEqual(items);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 30 });
});
