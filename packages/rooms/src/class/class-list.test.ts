import { expect, test } from 'vitest';
import { readClassList } from './class-list.ts';

const BOTH = ['Mia Roth', 'Jörg Öz'];

test.each([
  ['one a line', 'Mia Roth\nJörg Öz', BOTH],
  [
    'blank lines, stray spaces and a mark',
    '\ufeff\r\n  Mia\u00a0 Roth \r\n\r\nJo\u0308rg Öz\r\n',
    BOTH,
  ],
  ['a heading', 'Name\nMia Roth\nJörg Öz', BOTH],
  ['a title', 'Class 2b\n\nMia Roth\nJörg Öz', BOTH],
  ['numbers and bullets', '1. Mia Roth\n- Jörg Öz', BOTH],
  [
    'German Excel',
    'Klassenliste 2b;;;\n;;;\nNr.;Name;Vorname;Geboren\n1;Roth;Mia;1.2.2020\n2;Öz;Jörg;\n;;;',
    BOTH,
  ],
  ['English Excel', 'sep=,\nFirst name,Last name,Parent\nMia,Roth,"Roth, Ann"\nJörg,Öz,Eda', BOTH],
  ['pasted cells', '1\tMia\tRoth\t2b\tw\n2\tJörg\tÖz\t2b\tm', BOTH],
  ['a repeated heading', 'Pupil;Age\nMia Roth;6\nPupil;Age\nJörg Öz;7', BOTH],
  ['a stray semicolon', '2b\nName,Note\nMia Roth,left; early\nJörg Öz,', BOTH],
  ['surnames first', 'Roth, Mia\n"Öz, Jörg"', ['Roth, Mia', 'Öz, Jörg']],
  ['all on one line', 'Mia, Ben, Ada', ['Mia', 'Ben', 'Ada']],
  ['two of one name', 'Mia\nBen\nmia', ['Mia', 'Ben', 'mia 2']],
])('a list with %s', (_, text, names) => {
  expect(readClassList(text)).toMatchObject({ names, fault: null });
});

test('it says what it left out', () => {
  expect(readClassList('Year 2\nName\nMia').skipped).toEqual(['Year 2', 'Name']);
});

test.each([
  ['no-names', 'Name\n\n', null],
  ['not-a-name', 'Mia\n\n28', 3],
  ['long-name', `Mia\n${'B'.repeat(51)}`, 2],
  ['open-quote', 'Mia\n"Ben', 2],
  ['bad-letters', 'Mia\nJ\ufffdrg', 2],
  ['which-column', 'Mia;Roth;Ann\nBen;Öz;Eda', 1],
  ['many-names', 'Mia\n'.repeat(201), null],
])('the fault %s names its line', (reason, text, line) => {
  expect(readClassList(text).fault).toEqual({ reason, line });
});
