import { scrypt } from 'node:crypto';
import { beforeEach, expect, test, vi } from 'vitest';
import { hashPassword, isPassword } from './secrets.ts';

vi.mock('node:crypto', async (original) => {
  const crypto = await original();
  return { ...crypto, scrypt: vi.fn(crypto.scrypt) };
});
beforeEach(() => void scrypt.mockClear());

test('a password that a whole class types is stretched once, and only for its own room', async () => {
  const [hash, other] = [await hashPassword('sesame'), await hashPassword('salami')];
  const checks = Array.from({ length: 59 }, () => isPassword('sesame', hash));
  expect(await Promise.all(checks)).toEqual(Array(59).fill(true));
  expect(scrypt).toHaveBeenCalledTimes(2);
  expect([await isPassword('sesame', other), await isPassword('salami', hash)]).toEqual([
    false,
    false,
  ]);
});

test('different passwords are stretched in turn, which leaves threads to read files', async () => {
  const hash = await hashPassword('sesame');
  const checks = ['a', 'b', 'c'].map((typed) => isPassword(typed, hash));
  await checks[0];
  expect(scrypt).not.toHaveBeenCalledWith('c', expect.anything(), 32, expect.anything());
  await Promise.all(checks);
  expect(scrypt).toHaveBeenCalledWith('c', expect.anything(), 32, expect.anything());
});
