import pg from 'pg';
import { expect, test, vi } from 'vitest';
import { openPostgres } from './postgres.ts';

test.each([
  'DEPTH_ZERO_SELF_SIGNED_CERT',
  'SELF_SIGNED_CERT_IN_CHAIN',
  'UNABLE_TO_VERIFY_LEAF_SIGNATURE',
])('a certificate refused as %s comes with the way out', async (code) => {
  vi.spyOn(pg.Client.prototype, 'connect').mockRejectedValue({ code });
  await expect(openPostgres('postgres://127.0.0.1/rooms?sslmode=require')).rejects.toThrow(
    /sslrootcert=.*sslmode=no-verify/,
  );
});
