import { describe, expect, test } from 'vitest';
import saved from './fixtures/reading-v1.json';
import { add, choice, ending, gate, riddle, set, storyOf, when } from './fixtures/stories.js';
import { act, beginReading, isShown, parseReading, parseStory, resume, viewOf } from './index.ts';

/** Each step is `[type, line, visit]`. Without a visit it is taken where the reader is. */
function play(story, steps, from = beginReading(story)) {
  return steps.reduce((reading, [type, line, visit = reading.visits.length - 1]) => {
    const result = act(story, reading, { type, line, visit, energy: line });
    expect(result, `${type} ${line}`).toMatchObject({ ok: true });
    return result.value;
  }, from);
}
const see = (story, steps) => viewOf(story, play(story, steps));

const CHAPTERS = {
  Quay: [add('coins', 2), choice(1, 'Shop'), choice(2, 'Ferry')],
  Shop: [set('lamp'), add('energy', 2), choice(0, 'Back')],
  Ferry: [{ kind: 'enemy', id: 'Eel' }, riddle('fare'), gate('fare')],
  Isle: [when('lamp', [ending('Home')], [ending('Lost')])],
};
const STORY = storyOf(CHAPTERS);
const HOME = [
  ['choose', 1],
  ['choose', 2],
  ['choose', 2],
  ['energy', 4],
  ['fail', 1],
  ['win', 1],
  ['next'],
];

test('names change once for each visit, and an ending is found', () => {
  const reading = play(STORY, HOME);
  expect(viewOf(STORY, reading)).toMatchObject({
    chapter: 3,
    energy: 4,
    hasNext: false,
    carried: [
      ['coins', 4],
      ['lamp', 1],
      ['fare', 1],
    ],
  });
  expect(reading.endings).toEqual(['Home']);
});

test('a second tap is refused, even where the choice leads to the same chapter', () => {
  const story = storyOf({ Loop: [choice(0)] });
  const action = { type: 'choose', visit: 0, line: 0 };
  expect(act(story, act(story, beginReading(story), action).value, action).ok).toBe(false);
});

test('only the branch that holds is shown, as things stood at its line', () => {
  const story = storyOf({ A: [when('seen', [choice(0)], [when('not x', [])]), set('seen')] });
  const view = see(story, []);
  expect([0, 2, 4, 6, 8, 10, 12].map((block) => isShown(view, block))).toEqual([
    true,
    false,
    false,
    true,
    true,
    true,
    true,
  ]);
  expect([view.choices, view.hasNext]).toEqual([[], false]);
});

test('a choice is taken back with all that followed, and endings outlast that and a restart', () => {
  const back = play(STORY, [...HOME, ['take-back', 0, 0]]);
  expect(viewOf(STORY, back)).toMatchObject({
    chapter: 0,
    energy: 5,
    carried: [['coins', 2]],
    lastChoice: null,
  });
  const again = play(STORY, [['restart'], ['choose', 2], ['win', 1], ['next']], back);
  expect(again.endings).toEqual(['Home', 'Lost']);
});

describe('a gate', () => {
  const fails = (line, visit) => Array(3).fill(['fail', line, visit]);

  test('holds back the rest, and lets a reader through after three tries', () => {
    const shut = see(STORY, [
      ['choose', 2],
      ['fail', 1],
    ]);
    expect([shut.gate, shut.hasNext, shut.mayPass, isShown(shut, 6)]).toEqual([
      2,
      false,
      false,
      false,
    ]);
    expect(see(STORY, [['choose', 2], ...fails(1), ['pass', 2], ['next']]).carried).toEqual([
      ['coins', 2],
    ]);
  });

  test('that is strict does not, but opens to a riddle of the chapter before', () => {
    const story = storyOf({ A: [riddle('key')], B: [gate('key', true)] });
    expect(see(story, [['next'], ...fails(0, 0)]).mayPass).toBe(false);
    expect(see(story, [['next'], ['win', 0, 0]])).toMatchObject({ chapter: 1, gate: null });
  });
});

describe('a saved reading', () => {
  const path = (story) =>
    viewOf(story, resume(story, saved)).visits.map(({ chapter }) => story.chapters[chapter].title);

  test('of version 1 opens whole', () => {
    expect(resume(parseStory(STORY).value, parseReading(saved).value)).toEqual(play(STORY, HOME));
  });

  test('survives chapters that were added, moved, renamed or removed', () => {
    const { Ferry, Isle } = CHAPTERS;
    const Quay = [choice(4, 'Shop'), choice(1, 'Ferry')];
    const grown = storyOf({
      Quay,
      Ferry: [set('wet'), ...Ferry],
      Storm: [set('salt')],
      Isle,
      Shop: CHAPTERS.Shop,
    });
    expect(path(grown)).toEqual(['Quay', 'Shop', 'Quay', 'Ferry', 'Storm', 'Isle']);
    expect(viewOf(grown, resume(grown, saved))).toMatchObject({ energy: 4, ending: 1 });
    expect(path(storyOf({ Quay: CHAPTERS.Quay, Store: CHAPTERS.Shop, Ferry }))).toEqual([
      'Quay',
      'Store',
      'Quay',
      'Ferry',
    ]);
  });

  test('that is damaged or newer is refused', () => {
    expect(
      [null, { ...saved, visits: [] }, { version: 2 }].map((each) => parseReading(each).reason),
    ).toEqual(['reading-corrupt', 'reading-corrupt', 'reading-newer']);
  });
});

test('an author can begin at any chapter with any names', () => {
  const reading = resume(STORY, beginReading(STORY, { chapter: 3, names: [['lamp', 1]] }));
  expect([reading.visits.length, reading.endings]).toEqual([1, ['Home']]);
});
