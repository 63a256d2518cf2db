import { act, beginReading, parseStory, viewOf } from '@parlour/story';
import { describe, expect, test } from 'vitest';
import { FORMATS, paragraph, run, styled, wordFile, writeStory } from '../fixtures/formats.js';
import { buildBook, compile, parse } from '../fixtures/library.js';
import { h1, p, png, span } from '../fixtures/manuscript.js';

const games = [{ id: 'toy', version: 1, parseConfig: (value) => ({ ok: true, value }) }];
const build = (text, files) => buildBook({ 'story.md': text, ...files }, { games });
const linesOf = ({ story }, chapter = 0) => story.chapters[chapter].lines;
const lines = (...texts) => texts.map((line) => ({ line }));

const STORY = [
  { h1: 'The Quay' },
  { p: 'You wait.' },
  ...lines(
    '[[add: coins 2]]',
    '[[riddle: What is 1 = 1? = true | so gives=ferry pass]]',
    '[[hint: Think.]]',
    '[[game: toy gives=badge size=3]]',
    '[[gate: ferry pass strict]]',
  ),
  ...lines(
    '[[if: coins >= 2 and not badge]]',
    '[[choice: Pay -> Mira’s Isle]]',
    '[[else]]',
    '[[Swim->The Deep]]',
    '[[end if]]',
  ),
  { h1: 'Mira’s Isle' },
  ...lines('[[quiz: Who? = Mira | Tam]]', '[[ending: Home]]'),
  { h1: 'The Deep' },
  ...lines('[[energy: -2]]', '[[unset: badge]]', '[[ending: Wet]]'),
];

test('the same story gives the same rules and text in every format, and plays', async () => {
  const books = [];
  for (const format of FORMATS) {
    const { book, html, warnings, report } = await buildBook(writeStory(format, STORY), { games });
    expect([warnings, report.story], format).toEqual([[], '2 endings; every path was checked']);
    books.push({ story: book.story, html });
  }
  expect(books).toEqual(FORMATS.map(() => books[0]));

  const story = parseStory(books[0].story).value;
  expect(story.chapters[0].lines[1]).toEqual({
    kind: 'riddle',
    question: 'What is 1 = 1?',
    answers: ['true', 'so'],
    gives: 'ferry pass',
    at: 2,
  });
  const marked = parse(books[0].html[0]).children.flatMap(({ properties }, at) =>
    properties.dataLine ? at : [],
  );
  expect(marked).toEqual(story.chapters[0].lines.map(({ at }) => at));
  const won = act(story, beginReading(story), { type: 'win', visit: 0, line: 1 }).value;
  const [line] = viewOf(story, won).choices;
  expect(act(story, won, { type: 'choose', visit: 0, line }).value.endings).toEqual(['Home']);
});

test('a choice survives what Google Docs and Word do to it', async () => {
  const docs = await compile(
    h1('One') +
      p(
        span('[[ CHO'),
        span('ICE :&nbsp;Go &rarr; mira&#39;s  isle ]', 'font-weight:700'),
        span(']'),
      ) +
      h1('Mira&rsquo;s Isle'),
  );
  const arrow = '<w:r><w:sym w:font="Wingdings" w:char="F0E0"/></w:r>';
  const body =
    styled('Heading1', 'One') +
    paragraph(run('[[Choice: Go ') + arrow + run(' “Mira’s Isle”]]')) +
    styled('Heading1', 'Mira’s Isle');
  const word = await buildBook({ 'a.docx': wordFile(body) });
  expect([linesOf(docs.book), docs.warnings]).toEqual([
    [{ kind: 'choice', label: 'Go', to: 1, at: 0 }],
    [],
  ]);
  expect([word.book.story, word.warnings]).toEqual([docs.book.story, []]);
});

test('on paper, choices are links and conditions are said in words', async () => {
  const { read } = await buildBook(writeStory('Markdown', STORY), { games });
  const print = read('print.html');
  expect(print).toContain('<a href="#chapter-2">Pay</a> (turn to “Mira’s Isle”)');
  expect(print).toContain(
    'only if your count of “coins” is at least 2 and you do not have “badge”.',
  );
  expect(print).toContain('If you win, note down “badge”.');
  expect(read('search.json')).not.toContain('Think');
  const german = await build(
    '---\nlang: de\n---\n# A\n[[set: a]]\n[[if: not (a or energy > 2)]]\n[[end if]]',
  );
  expect(german.html[0]).toContain('wenn du „a“ nicht hast und deine Energie höchstens 2 ist.');
});

test('choices may be a list, an enemy may give a name, and an author’s words stay text', async () => {
  const { book, html, warnings } = await build(
    '# A\n![Eel](a.png)\n[[enemy: Eel gives=pearl]]\n- [[\\<img src=x> -> B]]\n- [[Stay -> A]]\n# B',
    {
      'a.png': await png(),
      'enemy_metadata.json': { x: { name: 'Eel', magicType: 'Water', physicality: 'Light' } },
    },
  );
  expect([linesOf(book).map(({ kind }) => kind), linesOf(book)[0].gives, warnings]).toEqual([
    ['enemy', 'choice', 'choice'],
    'pearl',
    [],
  ]);
  expect(html[0]).toContain('&lt;img src=x>');
});

test('a sound alone makes no story, and neither does a mistyped line', async () => {
  const { book, html, warnings } = await build(
    '# A\n[[audio: rain.mp3]]\n[[set: ]]\n[[game: toy]]\n\nSee [[Elsewhere]].',
    { 'rain.mp3': 'drip' },
  );
  expect([book.story, warnings.length]).toEqual([undefined, 1]);
  expect(html[0]).toMatch(/^<p><audio src="rain.mp3"/);
  expect(html[0]).not.toContain('data-line');
});

describe('a warning names the chapter and the remedy', () => {
  test.each([
    ['[[choice: Go -> The Wod]]', /leads nowhere.*nearest title is "The Wood"/],
    ['[[Go -> Twin]]\n[[On -> The Wood]]', /title of 2 chapters/],
    ['[[chioce: Go -> The Wood]]', /shown as text.*\[\[choice: /],
    ['[[set lamp]]', /shown as text.*\[\[set: lantern\]\]/],
    ['Take it. [[set: lamp]]', /line of its own/],
    ['[[teleport: home]]', /can begin with: game/],
    ['[[set: lamp]]\n[[if: lanp]]\n[[end if]]', /"lanp" is tested but never set.*"lamp"/],
    ['[[set: a]]\n[[if: a]]', /left open.*\[\[end if\]\]/],
    ['[[else]]', /has no \[\[if/],
    ['[[if: a && b]]\n[[else]]\n[[end if]]', /cannot be read.*\[\[if: lantern and/],
    ['[[riddle: No answer?]]', /cannot be read.*= a river/],
    ['[[game: toy gives=?]]', /gives nothing/],
    ['| a |\n|---|\n| [[set: a]] |', /within a table/],
    ['[[riddle: A? = a gives=a]]\n[[if: not a]]\n[[On -> The Wood]]\n[[end if]]', /can be stuck/],
    ['[[Again -> Start]]', /circles/],
    [
      '[[set: a]]\n[[if: not a]]\n[[ending: Never]]\n[[end if]]\n[[On -> The Wood]]',
      /no path reaches the ending "Never"/,
    ],
  ])('%j', async (text, warning) => {
    const { warnings } = await build(`# Start\n\nWords.\n\n${text}\n\n# The Wood\n# Twin\n# Twin`);
    expect(warnings.filter((line) => line.includes('In "Start"'))).toEqual([
      expect.stringMatching(warning),
    ]);
  });

  test('a chapter that no path reaches', async () => {
    const { warnings } = await build('# Start\n[[ending: Soon]]\n# Later');
    expect(warnings).toEqual([expect.stringMatching(/"Later", no path reaches this chapter/)]);
  });
});
