import { isUtf8 } from 'node:buffer';
import { Fault, type Warn } from './fault.ts';

const OTHER_KINDS: [RegExp, string][] = [
  [/^PK\W\W/, 'a zip or a Word file'],
  [/^%PDF-/, 'a PDF'],
  [/^\{\\rtf/, 'rich text (RTF)'],
  [/^\xD0\xCF.\xE0/s, 'a Word file'],
  [/^bplist/, 'a web archive'],
];

function wideEncoding(bytes: Buffer): 'utf-16le' | 'utf-16be' | null {
  const [first, second, third, fourth] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && third && fourth === 0)) {
    return 'utf-16le';
  }
  return (first === 0xfe && second === 0xff) || (first === 0 && second && third === 0 && fourth)
    ? 'utf-16be'
    : null;
}

async function decodeNarrow(name: string, bytes: Buffer, warn: Warn): Promise<string> {
  const asUtf8 = bytes.toString();
  if (isUtf8(bytes)) {
    return asUtf8;
  }
  const count = (pattern: RegExp): number => asUtf8.length - asUtf8.replace(pattern, '').length;
  if (count(/[\u0080-\ufffc]/g) > count(/\ufffd/g)) {
    warn(name, 'Some of its characters are damaged, and show as �. Save it again as UTF-8.');
    return asUtf8;
  }
  // Node 20's own decoder takes Windows-1252 for Latin-1, and so loses quotes and dashes.
  const { default: iconv } = await import('iconv-lite');
  const declared = /charset=["']?([\w-]+)/i.exec(asUtf8.slice(0, 2048))?.[1] ?? '';
  if (iconv.encodingExists(declared) && !/^(utf|iso-8859-1$|latin1|(us-)?ascii)/i.test(declared)) {
    return iconv.decode(bytes, declared);
  }
  warn(
    name,
    'It is not UTF-8, and was read as Windows-1252. If letters look wrong, save it as UTF-8.',
  );
  return iconv.decode(bytes, 'windows-1252');
}

/** A file's text however it was saved, with no byte-order mark and with `\n` line ends. */
export async function decodeText(name: string, bytes: Buffer, warn: Warn): Promise<string> {
  const start = bytes.toString('latin1', 0, 8);
  const other = OTHER_KINDS.find(([magic]) => magic.test(start))?.[1];
  if (other) {
    throw new Fault(name, `Despite its name it is ${other}. Save it as plain text in UTF-8.`);
  }
  const wide = wideEncoding(bytes);
  const text = wide ? new TextDecoder(wide).decode(bytes) : await decodeNarrow(name, bytes, warn);
  if (text.replace(/\0$/, '').includes('\0')) {
    throw new Fault(name, 'It is not a text file, or it is damaged. Save it again as UTF-8.');
  }
  return text
    .replace(/^\ufeff+|\0$/g, '')
    .replace(/\r\n?/g, '\n')
    .normalize();
}
