import { once } from 'node:events';
import http, { type ClientRequest, type IncomingMessage, type RequestOptions } from 'node:http';
import https from 'node:https';
import { isIP, type Socket } from 'node:net';
import { unescape } from 'node:querystring';
import { FormlexError, InputError } from '../common/errors.js';
import { authorityOf, endpointOf, type Endpoint } from './endpoint.js';
import { unreachable } from './errors.js';

/** The operator's own proxy, through which all requests leave. The address rules don't apply to the proxy itself. */
export class UpstreamProxy {
  readonly speaksHttp: boolean;
  readonly #url: URL;
  readonly #user: string;
  readonly #password: string;

  constructor(url: string) {
    if (!/^(https?|socks5):\/\/./i.test(url) || !URL.canParse(url)) {
      throw new InputError('The upstream proxy must be an http://, https:// or socks5:// URL.');
    }
    this.#url = new URL(url);
    this.#user = unescape(this.#url.username);
    this.#password = unescape(this.#url.password);
    this.speaksHttp = this.#url.protocol !== 'socks5:';
  }

  async tunnel(target: Endpoint, signal: AbortSignal): Promise<Socket> {
    try {
      return await (this.speaksHttp ? this.#httpTunnel(target, signal) : this.#socksTunnel(target));
    } catch (cause) {
      throw unreachable(`${authorityOf(target)} through the upstream proxy`, cause);
    }
  }

  /** A request to the proxy itself; `path` is the target (RFC 9112 §3.2). */
  request(path: string, options: RequestOptions): ClientRequest {
    const { host, port } = endpointOf(this.#url);
    const headers = { ...options.headers, ...this.#authorization() };
    const client = this.#url.protocol === 'https:' ? https : http;
    return client.request({ ...options, host, port, path, headers, servername: isIP(host) ? '' : host });
  }

  #authorization(): Record<string, string> {
    if (!this.#user && !this.#password) return {};
    return { 'proxy-authorization': `Basic ${Buffer.from(`${this.#user}:${this.#password}`).toString('base64')}` };
  }

  async #httpTunnel(target: Endpoint, signal: AbortSignal): Promise<Socket> {
    const host = authorityOf(target);
    const request = this.request(host, { method: 'CONNECT', headers: { host }, signal }).end();
    const [{ statusCode }, socket, head] = (await once(request, 'connect')) as [IncomingMessage, Socket, Buffer];
    if (statusCode !== 200) {
      socket.destroy();
      throw new FormlexError('UNREACHABLE', `The upstream proxy answered ${statusCode} when asked for ${host}.`);
    }
    socket.unshift(head);
    return socket;
  }

  async #socksTunnel(destination: Endpoint): Promise<Socket> {
    const { SocksClient } = await import('socks');
    const address = { host: endpointOf(this.#url).host, port: Number(this.#url.port || 1080) };
    const proxy = { ...address, type: 5 as const, userId: this.#user, password: this.#password };
    return (await SocksClient.createConnection({ command: 'connect', proxy, destination })).socket;
  }
}
