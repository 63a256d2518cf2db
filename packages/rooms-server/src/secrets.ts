import {
  createHash,
  createHmac,
  randomBytes,
  randomInt,
  scrypt,
  timingSafeEqual,
} from 'node:crypto';
import { CODE_LENGTH, CODE_LETTERS } from '@parlour/rooms/protocol';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';

export const randomText = (bytes: number): string => randomBytes(bytes).toString('base64url');

export const newSeed = (): string => randomBytes(16).toString('hex');

export const newCode = (): string =>
  Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');

/** A token is 192 random bits, so a fast hash hides it well enough. */
export const hashToken = (token: string): string =>
  createHash('sha256').update(token).digest('base64url');

/** Node hashes on the four threads that also read files, so more at once would stall page loads. */
const oneAtATime = pLimit(1);

const stretch = (password: string, salt: string): Promise<Buffer> =>
  oneAtATime(
    () =>
      new Promise<Buffer>((resolve, reject) => {
        scrypt(password.normalize('NFKC'), salt, 32, (error, key) =>
          error ? reject(error) : resolve(key),
        );
      }),
  );

/** A class types one password, which is then stretched once. Keys are HMACs, so none is kept. */
const stretched = new LRUCache<string, Promise<Buffer>>({ max: 2000, ttl: 600_000 });
const CACHE_SECRET = randomBytes(32);

function stretchOnce(password: string, salt: string): Promise<Buffer> {
  const id = createHmac('sha256', CACHE_SECRET).update(`${salt}:${password}`).digest('base64url');
  const key = stretched.get(id) ?? stretch(password, salt);
  stretched.set(id, key);
  return key;
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomText(12);
  return `${salt}:${(await stretchOnce(password, salt)).toString('base64url')}`;
}

export async function isPassword(password: string, hash: string): Promise<boolean> {
  const [salt = '', key = ''] = hash.split(':');
  return timingSafeEqual(await stretchOnce(password, salt), Buffer.from(key, 'base64url'));
}
