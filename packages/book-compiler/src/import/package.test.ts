import { expect, test } from 'vitest';
import { epubFile, paragraph, run, wordFile } from '../fixtures/formats.js';
import { makeLibrary } from '../fixtures/library.js';
import { zip } from '../fixtures/manuscript.js';

const WORD = wordFile(paragraph(run('Once.')));
const epub = (more) => epubFile({ 'a.xhtml': '<p>Once.</p>' }, more);
const encrypted = (method) => ({
  files: {
    'META-INF/encryption.xml': `<encryption><EncryptionMethod Algorithm="${method}"/></encryption>`,
  },
});
const ENTITY =
  '<!DOCTYPE d [<!ENTITY e SYSTEM "good.docx">]><document><body><p><r><t>&e;</t></r></p></body></document>';

test.each([
  ['empty', 'a.docx', '', /empty/],
  ['cut short', 'a.docx', WORD.subarray(0, 200), /damaged.*again/],
  ['locked', 'a.docx', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /password/],
  ['a PDF', 'a.docx', '%PDF-1.7', /it is a PDF/],
  ['RTF', 'a.docx', '{\\rtf1 a}', /RTF.*save it as Word/],
  ['OpenDocument', 'a.docx', zip({ 'content.xml': '<a/>' }), /OpenDocument/],
  ['an EPUB', 'a.docx', epub(), /Rename it to end in \.epub/],
  ['a Word file', 'a.epub', WORD, /Rename it to end in \.docx/],
  ['a Word file', 'a.zip', WORD, /Rename it to end in \.docx/],
  ['ill formed', 'a.docx', wordFile('<w:p>'), /damaged: word\/document.xml/],
  ['with an outside entity', 'a.docx', zip({ 'word/document.xml': ENTITY }), /damaged/],
  ['too deep', 'a.docx', wordFile('<w:p>'.repeat(300)), /limit of 200/],
  ['a bomb', 'a.docx', zip({ 'word/document.xml': new Uint8Array(21e6) }), /200 times/],
  ['leading outside', 'a.epub', epub({ files: { '../a': 'a' } }), /outside the book/],
  ['under DRM', 'a.epub', epub(encrypted('http://www.w3.org/2001/04/xmlenc#aes128-cbc')), /DRM/],
  [
    'of fixed layout',
    'a.epub',
    epub({ metadata: '<meta property="rendition:layout">pre-paginated</meta>' }),
    /fixed layout.*reflowable/,
  ],
])(
  'a file that is %s, named %s, gets its cause while the others build',
  async (_, name, content, cause) => {
    const fonts = epub(encrypted('http://www.idpf.org/2008/embedding'));
    const files = {
      [name]: content,
      'fonts.epub': fonts,
      'good.docx': WORD,
      'meta.json': { formats: ['docx', 'epub'] },
    };
    const { books } = await makeLibrary(files).build();
    expect(Object.fromEntries(books.map(({ path, error }) => [path, error]))).toEqual({
      a: { file: name, text: expect.stringMatching(cause) },
      fonts: null,
      good: null,
    });
  },
);
