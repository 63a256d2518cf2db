import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import proxyAddr from 'proxy-addr';

interface OriginRules {
  /** The client's address, as far as trusted proxies vouch for it. */
  addressOf(request: IncomingMessage): string;
  allowsOrigin(request: IncomingMessage): boolean;
}

function originOf(url: string): URL | null {
  return URL.canParse(url) && new URL(url).origin !== 'null' ? new URL(url) : null;
}

/** One subscriber has a whole IPv6 /64, so that counts as one address. */
function network(address: string): string {
  const parsed = ipaddr.isValid(address) ? ipaddr.process(address) : address;
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}

/** Throws on a setting that it cannot read. */
export function createOriginRules(allowedOrigins: string[], trustedProxies: string[]): OriginRules {
  const isTrusted = proxyAddr.compile(trustedProxies);
  const allowed = allowedOrigins.map((given) => {
    const origin = given === '*' ? given : originOf(given)?.origin;
    if (!origin) {
      throw new TypeError(`"${given}" is not an origin such as https://example.org.`);
    }
    return origin;
  });

  return {
    addressOf: (request) => network(proxyAddr(request, isTrusted) ?? ''),
    allowsOrigin({ headers, socket }) {
      const { origin, host } = headers;
      const ownHosts = isTrusted(socket.remoteAddress ?? '', 0)
        ? [host, headers['x-forwarded-host']]
        : [host];
      // Only browsers send an origin, and only they can be made to connect against their user's will.
      return (
        origin === undefined ||
        allowed.includes('*') ||
        allowed.includes(origin) ||
        ownHosts.includes(originOf(origin)?.host ?? '')
      );
    },
  };
}
