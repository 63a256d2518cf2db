import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openAt, shortcutFor, takeStep } from './index.ts';

const book = {
  chapters: [{}, {}, {}, {}],
  pictures: [{ chapter: 0 }, { chapter: 0, enemy: { id: 'Newt' } }, { chapter: 2 }, { chapter: 2 }],
  poem: 'poem.html',
  song: 'song.mp3',
};
const bare = { chapters: [{}], pictures: [], poem: null, song: null };
const start = openAt({ chapter: 0 });
const after = (...steps) => steps.reduce((reading, step) => takeStep(book, reading, step), start);
const go = (chapter) => ({ type: 'go', address: { chapter } });
const show = (picture) => ({ type: 'show', picture });
const toggle = (overlay) => ({ type: 'toggle', overlay });
const turn = (by) => ({ type: 'turn', by });
const slide = (by) => ({ type: 'slide', by });
const fight = { type: 'fight', on: true };

describe('reading', () => {
  test('turning stops at the first tab and at Contents', () => {
    expect(after(turn(-1))).toBe(start);
    expect(after(go(3), turn(1), turn(1)).address).toEqual({ chapter: 4 });
    expect(after(go(5))).toBe(start);
  });

  test('the slideshow starts at the next picture, wraps round, and the text follows', () => {
    expect(after(go(1), toggle('slideshow'))).toMatchObject({ picture: 2, isCycling: true });
    expect(after(go(3), toggle('slideshow')).picture).toBe(0);
    expect(after(show(3), slide(1)).picture).toBe(0);
    expect(after(show(0), slide(-1), { type: 'close' })).toEqual(
      openAt({ chapter: 2, picture: 3 }),
    );
  });

  test('opening and closing the slideshow leaves the reader’s place alone', () => {
    expect(after(go(3), toggle('slideshow'), { type: 'close' })).toEqual(after(go(3)));
  });

  test('turning in the slideshow skips chapters without pictures', () => {
    expect(after(show(1), turn(1)).picture).toBe(2);
    expect(after(show(3), turn(-1)).picture).toBe(0);
  });

  test('a fight needs an enemy, and holds the slideshow still', () => {
    expect(after(show(0), fight).isFighting).toBe(false);
    expect(after(toggle('slideshow'), slide(1), fight, slide(1), turn(1), show(3))).toMatchObject({
      picture: 1,
      isFighting: true,
      isCycling: false,
    });
  });

  test('no steps lead out of the book, or to a fight without its enemy', () => {
    const step = fc.oneof(
      fc.integer({ min: -1, max: 6 }).chain((n) => fc.constantFrom(go(n), show(n))),
      fc.constantFrom(turn(1), turn(-1), slide(1), slide(-1), fight, { type: 'close' }),
      fc.constantFrom('slideshow', 'poem', 'search').map(toggle),
      fc.record({ type: fc.constantFrom('cycle', 'fight'), on: fc.boolean() }),
    );
    fc.assert(
      fc.property(fc.array(step, { maxLength: 30, size: 'max' }), (steps) => {
        const { address, overlay, picture, isFighting, isCycling } = after(...steps);
        expect([0, 1, 2, 3, 4]).toContain(address.chapter);
        if (overlay === 'slideshow') {
          const next = after(...steps, { type: 'fight', on: false }, slide(1));
          expect(next.address.chapter).toBe(book.pictures[next.picture].chapter);
          expect(isFighting && (isCycling || picture !== 1)).toBe(false);
        } else {
          expect(isFighting || isCycling).toBe(false);
        }
      }),
    );
  });
});

describe('shortcuts', () => {
  const states = {
    text: after(go(1)),
    slideshow: after(show(1)),
    poem: after(toggle('poem')),
    fight: after(show(1), fight),
  };
  const press = (key, more) => ({ key, shift: false, focus: 'text', ...more });
  const TABLE = [
    ['text', press('Tab'), turn(1)],
    ['text', press('Tab', { shift: true }), turn(-1)],
    ['text', press('Tab', { focus: 'control' }), null],
    ['text', press('Escape'), { type: 'to-controls' }],
    ['text', press('S'), toggle('slideshow')],
    ['text', press('s', { focus: 'field' }), null],
    ['text', press('o', { focus: 'control' }), toggle('poem')],
    ['text', press('p'), { type: 'song' }],
    ['text', press('c'), toggle('chapters')],
    ['text', press('/'), toggle('search')],
    ['text', press('?'), toggle('shortcuts')],
    ['text', press('b'), null],
    ['text', press(' '), null],
    ['text', press('ArrowRight'), null],
    ['slideshow', press('Tab'), turn(1)],
    ['slideshow', press('ArrowLeft'), slide(-1)],
    ['slideshow', press('ArrowLeft', { focus: 'slider' }), null],
    ['slideshow', press(' '), { type: 'cycle', on: true }],
    ['slideshow', press(' ', { focus: 'control' }), null],
    ['slideshow', press('b'), fight],
    ['slideshow', press('Escape'), { type: 'close' }],
    ['poem', press(' '), { type: 'song' }],
    ['poem', press('Tab'), null],
  ];

  test.each(TABLE)('on the %s, %j gives %j', (state, key, shortcut) => {
    expect(shortcutFor(book, states[state], key)).toEqual(shortcut);
  });

  test('all are off during a fight', () => {
    expect(TABLE.filter(([, key]) => shortcutFor(book, states.fight, key))).toEqual([]);
  });

  test('turned off, they leave only Escape and the arrows', () => {
    const left = TABLE.filter(([state, key]) => shortcutFor(book, states[state], key, false));
    expect(left.map(([, { key }]) => key)).toEqual(['Escape', 'ArrowLeft', 'Escape']);
  });

  test('a key that would do nothing belongs to the browser', () => {
    expect(['s', 'o', 'p'].map((key) => shortcutFor(bare, start, press(key)))).toEqual([
      null,
      null,
      null,
    ]);
    expect(shortcutFor(book, after(go(4)), press('Tab'))).toBe(null);
  });
});
