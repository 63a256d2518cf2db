import { expect, test } from 'vitest';
import { reachableLink } from './link.ts';

const LAN = 'http://192.168.1.20:3000';

test.each([
  ['http://localhost:3000', LAN, `${LAN}/room/ABC234`, false],
  ['http://[::1]:3000', LAN, `${LAN}/room/ABC234`, false],
  ['http://127.0.0.1:3000', null, 'http://127.0.0.1:3000/room/ABC234', true],
  ['https://example.org/games', LAN, 'https://example.org/games/room/ABC234', false],
])('a link made at %s, on a server known as %s', (server, address, url, isLocal) => {
  expect(reachableLink(`${server}/room/ABC234`, server, address)).toEqual({ url, isLocal });
});
