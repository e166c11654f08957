import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { AddressRules } from '../../src/net/address-rules.js';
import { isPublicAddress } from '../../src/net/public-address.js';

/** No test here opens a connection or asks a real resolver. */
const rules = (allow: string[] = [], addresses: string[] = []) => new AddressRules(allow, async () => addresses);
const blocked = { code: 'ADDRESS_BLOCKED' };

describe('the address rules', () => {
  test.each([
    ...['127.0.0.1', '0.0.0.0', '10.1.2.3', '172.16.0.1', '192.168.1.1', '169.254.1.1', '100.64.0.1', '224.0.0.1'],
    ...['2130706433', '0x7f.1', '0177.0.0.1', '127.1', '0', '127.0.0.1.', '１２７。０。０。１', '%31%32%37.1'],
    ...['::1', '[::1]', '::', 'fe80::1', 'fd00::1', 'fec0::1', 'ff02::1', '2001::1', '2001:db8::1'],
    ...['::ffff:127.0.0.1', '::ffff:a00:1', '::10.0.0.1', '::ffff:0:a00:1', '64:ff9b::a00:1', '64:ff9b:1::808:808'],
    ...['2002:7f00:1::', 'localhost', 'LOCALHOST.', 'app.localhost'],
  ])('block %s', async (host) => {
    await expect(rules().resolve(host, 80)).rejects.toMatchObject(blocked);
  });

  test.each(['8.8.8.8', '172.32.0.1', '2606:4700::1111', '64:ff9b::808:808'])('allow %s', async (host) => {
    expect(await rules().resolve(host, 80)).toEqual([host]);
  });

  test('give only the public addresses of a name', async () => {
    expect(await rules([], ['10.0.0.1', '8.8.8.8', '::1']).resolve('a.test', 80)).toEqual(['8.8.8.8']);
    await expect(rules([], ['10.0.0.1']).resolve('a.test', 80)).rejects.toMatchObject(blocked);
  });

  test('allow a named host on any port, and host:port on that port alone', async () => {
    const named = rules([' Wiki.Test', '10.0.0.2:8080', '[fd00::1]:81', 'fd00:0::2'], ['10.0.0.1']);
    expect(await named.resolve('wiki.test.', 1234)).toEqual(['10.0.0.1']);
    expect(await named.resolve('10.0.0.2', 8080)).toEqual(['10.0.0.2']);
    expect(await named.resolve('[fd00::1]', 81)).toEqual(['fd00::1']);
    expect(await named.resolve('fd00::2', 1)).toEqual(['fd00::2']);
    await expect(named.resolve('10.0.0.2', 80)).rejects.toMatchObject(blocked);
  });

  test('keep blocking a stranger’s name that points at a named address', async () => {
    await expect(rules(['10.0.0.1'], ['10.0.0.1']).resolve('other.test', 80)).rejects.toMatchObject(blocked);
  });

  test.each(['http://a.test', '10.0.0.0/8', '*.a.test', 'a.test:99999', 'a b'])('refuse the entry %s', (entry) => {
    expect(() => rules([entry])).toThrow(entry);
  });

  test('tell of a name that does not exist', async () => {
    const failing = new AddressRules([], () => Promise.reject(Object.assign(new Error(), { code: 'ENOTFOUND' })));
    await expect(failing.resolve('a.test', 80)).rejects.toThrow("Can't reach a.test: no such host.");
  });

  test('judge an IPv4 address alike inside any IPv6 wrapping', () => {
    const judgedAlike = fc.property(fc.ipV4(), (address) => {
      const hex = Buffer.from(address.split('.').map(Number)).toString('hex').replace(/^..../, '$&:');
      const wrapped = [`::ffff:${address}`, `64:ff9b::${hex}`, `2002:${hex}::1`];
      return wrapped.every((each) => isPublicAddress(each) === isPublicAddress(address));
    });
    fc.assert(judgedAlike, { seed: 1, numRuns: 500 });
  });
});
