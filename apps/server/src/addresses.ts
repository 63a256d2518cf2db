import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

const isEverywhere = (address: string): boolean => address === '0.0.0.0' || address === '::';
const isLoopback = (address: string): boolean => address.startsWith('127.') || address === '::1';
const urlOf = (host: string, port: number): string =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}`;

export const localUrl = ({ address, port }: AddressInfo): string =>
  urlOf(isEverywhere(address) || address === '127.0.0.1' ? 'localhost' : address, port);

/** Where a phone on the same network finds the server, or `null` if none can. */
export function networkUrl(
  { address, port }: AddressInfo,
  interfaces = networkInterfaces,
): string | null {
  if (!isEverywhere(address)) {
    return isLoopback(address) ? null : urlOf(address, port);
  }
  const found = Object.entries(interfaces()).flatMap(([name, each = []]) =>
    each
      .filter(
        ({ family, internal, address }) =>
          family === 'IPv4' && !internal && !address.startsWith('169.254.'),
      )
      .map(({ address }) => ({
        address,
        isVirtual: /^(docker|br-|veth|virbr|vmnet|vbox|u?tun|tailscale|wg)/i.test(name),
      })),
  );
  const best = found.find(({ isVirtual }) => !isVirtual) ?? found[0];
  return best ? urlOf(best.address, port) : null;
}
