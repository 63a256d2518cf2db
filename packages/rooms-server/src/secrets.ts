import { createHash, randomBytes, randomInt, scrypt, timingSafeEqual } from 'node:crypto';
import { CODE_LENGTH, CODE_LETTERS } from '@parlour/rooms/protocol';

export const randomText = (bytes: number): string => randomBytes(bytes).toString('base64url');

export const newSeed = (): string => randomBytes(16).toString('hex');

export const newCode = (): string =>
  Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');

/** A token is 192 random bits, so a fast hash hides it well enough. */
export const hashToken = (token: string): string =>
  createHash('sha256').update(token).digest('base64url');

const stretch = (password: string, salt: string): Promise<Buffer> =>
  new Promise((resolve, reject) => {
    scrypt(password.normalize('NFKC'), salt, 32, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });

export async function hashPassword(password: string): Promise<string> {
  const salt = randomText(12);
  return `${salt}:${(await stretch(password, salt)).toString('base64url')}`;
}

export async function isPassword(password: string, hash: string): Promise<boolean> {
  const [salt = '', key = ''] = hash.split(':');
  return timingSafeEqual(await stretch(password, salt), Buffer.from(key, 'base64url'));
}
