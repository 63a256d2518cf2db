const isLoopback = (hostname: string): boolean =>
  /^(localhost|.+\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(hostname);

/**
 * A link that other devices can follow. One made on the server's own machine takes the address
 * that the server knows itself by, and is `isLocal` if there is none.
 */
export function reachableLink(
  link: string,
  serverUrl: string,
  address: string | null,
): { url: string; isLocal: boolean } {
  const own = new URL(link, serverUrl);
  if (!isLoopback(own.hostname)) {
    return { url: own.href, isLocal: false };
  }
  const server = serverUrl.replace(/\/$/, '');
  return address && own.href.startsWith(`${server}/`)
    ? { url: address + own.href.slice(server.length), isLocal: false }
    : { url: own.href, isLocal: true };
}
