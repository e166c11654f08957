import type { CDPSession, Protocol } from 'puppeteer-core';
import { captureScript } from './capture-script.js';
import type { Driver } from './injected/main.js';

/** A frame's isolated world, in which the capture script runs out of the page's reach. */
export class World {
  private constructor(
    readonly session: CDPSession,
    private readonly contextId: number,
  ) {}

  static async create(session: CDPSession, frameId: string): Promise<World> {
    const world = await session.send('Page.createIsolatedWorld', { frameId, worldName: 'formlex' });
    const contextId = world.executionContextId;
    // Commands run in order, so the next needn't wait; it fails too if this does.
    session.send('Runtime.evaluate', { expression: captureScript(), contextId }).catch(() => {});
    return new World(session, contextId);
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
    const roots = await Promise.all(backendNodeIds.map(resolve));
    await session.send('Runtime.callFunctionOn', {
      functionDeclaration: '(...roots) => formlex.driver.revealRoots(...roots)',
      arguments: roots.map(({ object: { objectId } }) => ({ objectId })),
      executionContextId,
    });
  }

  private async evaluate(expression: string): Promise<Protocol.Runtime.RemoteObject> {
    const { result, exceptionDetails } = await this.session.send('Runtime.evaluate', {
      expression,
      contextId: this.contextId,
      awaitPromise: true,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
    return result;
  }
}
