import { exec } from 'node:child_process';
import { describe, expect, test } from '@jest/globals';
import { packagePath } from '../../src/common/package-path.js';
import { CLI } from '../support/cli.js';
import { blocksOf } from '../support/docs.js';
import { nodesOf, useRegistry } from './support.js';

const registry = useRegistry();

/** Gives what a terminal would show. */
function run(command: string) {
  const line = `${command.replace(/^formlex/, `node "${CLI}"`)} 2>&1`;
  const options = { cwd: packagePath(''), env: { ...process.env, FORMLEX_URL: registry.server.url } };
  return new Promise<string>((resolve) => exec(line, options, (_error, output) => resolve(output)));
}

/** Scores and times move with the shipped model and the clock. The rest of what the docs show must be printed as it is. */
const steady = (text: string) => text.replace(/\d+\.\d+|\d{4}-[\dT:.-]+Z/g, '#').replace(/ +/g, ' ');

describe('the docs', () => {
  test("the registry's walk-through prints what it shows", async () => {
    const steps = blocksOf('docs/registry.md', 'console').flatMap((block) => block.split(/^\$ /m).slice(1));
    expect(steps.length).toBeGreaterThan(5);
    for (const step of steps) {
      const [command, ...shown] = step.trim().split('\n');
      const printed = steady(await run(command!)).split('\n');
      expect({ command, printed }).toEqual({
        command,
        printed: expect.arrayContaining(shown.filter((line) => line !== '…').map(steady)),
      });
    }
  });

  test('the examples of corrections run', async () => {
    const [correct, review] = blocksOf('docs/corrections.md', 'graphql');
    const [{ element }] = nodesOf((await registry.server.query(review!)).reviewQueue);
    const { annotateElement } = await registry.server.query(correct!, { elementId: element.id });
    expect(annotateElement.element.mapping).toEqual({ label: 'Port of loading', source: 'CORRECTED' });
  });

  test('the examples of stored documents run', async () => {
    const [add, label] = blocksOf('docs/documents.md', 'graphql');
    await registry.server.query(add!);
    for (const command of blocksOf('docs/documents.md', 'sh')[0]!.trim().split('\n')) await run(command);
    expect((await registry.server.query(label!)).labelDocument.record).toEqual({
      title: 'Emma',
      author: 'Jane Austen',
    });
  });
});
