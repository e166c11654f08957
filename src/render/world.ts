import { readFileSync } from 'node:fs';
import type { CDPSession, Protocol } from 'puppeteer-core';
import { packagePath } from '../common/package-path.js';
import type { Driver } from './injected/main.js';

let captureScript: string | undefined;

/** A frame's isolated world, in which the capture script runs out of the page's reach. */
export class World {
  private hasScript = false;

  private constructor(
    readonly session: CDPSession,
    private readonly contextId: number,
  ) {}

  static async create(session: CDPSession, frameId: string): Promise<World> {
    const world = await session.send('Page.createIsolatedWorld', { frameId, worldName: 'formlex' });
    return new World(session, world.executionContextId);
  }

  /** Results travel as one string, which is several times as fast as CDP's own copying. */
  async call<Name extends keyof Driver>(
    name: Name,
    ...args: Parameters<Driver[Name]>
  ): Promise<Awaited<ReturnType<Driver[Name]>>> {
    const call = `formlex.driver.${name}(...${JSON.stringify(args)})`;
    const { value } = await this.evaluate(`(async () => JSON.stringify((await ${call}) ?? null))()`);
    return JSON.parse(value as string);
  }

  /** The id of the frame in a slot of the latest reading. */
  async frameIdOf(serial: number): Promise<string | undefined> {
    const { objectId } = await this.evaluate(`formlex.driver.frame(${serial})`);
    return (await this.session.send('DOM.describeNode', { objectId })).node.frameId;
  }

  async revealRoots(backendNodeIds: number[]): Promise<void> {
    const { session, contextId: executionContextId } = this;
    const resolve = (backendNodeId: number): Promise<Protocol.DOM.ResolveNodeResponse> =>
      session.send('DOM.resolveNode', { backendNodeId, executionContextId });
    const [roots] = await Promise.all([Promise.all(backendNodeIds.map(resolve)), this.evaluate('0')]);
    await session.send('Runtime.callFunctionOn', {
      functionDeclaration: '(...roots) => formlex.driver.revealRoots(...roots)',
      arguments: roots.map(({ object: { objectId } }) => ({ objectId })),
      executionContextId,
    });
  }

  private async evaluate(code: string): Promise<Protocol.Runtime.RemoteObject> {
    captureScript ??= readFileSync(packagePath('dist/capture.js'), 'utf8');
    const expression = this.hasScript ? code : `${captureScript};${code}`;
    this.hasScript = true;
    const { result, exceptionDetails } = await this.session.send('Runtime.evaluate', {
      expression,
      contextId: this.contextId,
      awaitPromise: true,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
    return result;
  }
}
