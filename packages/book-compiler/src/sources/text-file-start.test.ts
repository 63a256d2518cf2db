import { expect, test } from 'vitest';
import { decodeText } from './text-file.ts';

test.each(['BMX, Bären', 'OTTO UND DER MOND', 'MZ', 'ID3 tags'])(
  'a text that begins like a binary format is still text: %s',
  async (text) => {
    expect(await decodeText('tags.txt', Buffer.from(text), () => {})).toBe(text);
  },
);
