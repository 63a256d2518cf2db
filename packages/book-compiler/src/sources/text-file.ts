import { Fault, type Warn } from '../fault.ts';

/** What the manual promises. A page may also declare another encoding in a `meta` tag. */
const PROMISED = ['utf-8', 'utf-16', 'utf-16le', 'utf-16be', 'windows-1252'];

const OTHER_KINDS: Record<string, string> = {
  'application/pdf': 'a PDF',
  'application/zip': 'a zip or a Word file',
  'application/vnd.openxmlformats-officedocument.wordprocessingml.document': 'a Word file',
};

const misnamed = (name: string, kind: string): Fault =>
  new Fault(name, `Despite its name it is ${kind}. Save it as plain text in UTF-8.`);

/** A file's text however it was saved, with no byte-order mark and with `\n` line ends. */
export async function decodeText(name: string, bytes: Buffer, warn: Warn): Promise<string> {
  const [{ chardet }, { getEncoding }, { default: iconv }] = await Promise.all([
    import('jschardet'),
    import('encoding-sniffer/sniffer'),
    import('iconv-lite'),
  ]);
  const options = {
    includeEncodings: [...PROMISED, getEncoding(bytes)],
    maxBytes: bytes.length + 1,
  };
  const found = chardet.detect(bytes, options);
  const kind = OTHER_KINDS[found.mimeType ?? ''];
  // A text may begin like a picture or a font, with "BM" or "OTTO".
  const encoding = found.encoding ?? chardet.detect(bytes.subarray(1), options).encoding;
  if (kind || !encoding) {
    throw misnamed(name, kind ?? 'not a text file, or it is damaged');
  }
  const text = iconv.decode(bytes, encoding);
  if (text.startsWith('{\\rtf')) {
    throw misnamed(name, 'rich text (RTF)');
  }
  if (encoding === 'Windows-1252' && /[^\0-\x7f]/.test(text)) {
    warn(
      name,
      'It is not UTF-8, and was read as Windows-1252. If letters look wrong, save it as UTF-8.',
    );
  }
  return text
    .replace(/^\ufeff+|\0$/g, '')
    .replace(/\r\n?/g, '\n')
    .normalize();
}
