import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkStory } from './check.ts';
import { add, choice, ending, gate, riddle, set, storyOf, when } from './fixtures/stories.js';
import { act, beginReading, namesIn, viewOf } from './index.ts';

test('it finds what no path reaches, where a reader is stuck or circles, and a name never set', () => {
  const story = storyOf({
    Fork: [choice(1), choice(2), when('wings', [choice(4)]), choice(5)],
    Door: [gate('wings')],
    Maze: [add('steps', 1), choice(3)],
    Deeper: [when('steps > 3', []), choice(2)],
    Sky: [ending('Flown')],
    Home: [ending('Home')],
  });
  expect(checkStory(story)).toMatchObject({
    isComplete: true,
    unreached: [4],
    unreachedEndings: [{ chapter: 4, title: 'Flown' }],
    stuck: [{ chapter: 1 }],
    circling: [2, 3],
    neverSet: [
      { chapter: 0, name: 'wings' },
      { chapter: 1, name: 'wings' },
    ],
  });
});

test('a fight may leave any energy', () => {
  const story = storyOf({
    A: [{ kind: 'enemy', id: 'Eel' }, when('energy > 6', [ending('Strong')], [ending('Weak')])],
  });
  expect(checkStory(story).unreachedEndings).toEqual([]);
});

test('where it stops short it says so, and claims only what it knows', () => {
  const story = storyOf({
    Mine: [add('gold', 2), add('gold', -1), choice(0), when('gold > 500', [choice(1)])],
    Rich: [ending('Rich')],
    Orphan: [],
  });
  expect(checkStory(story, 100)).toMatchObject({
    isComplete: false,
    states: 100,
    reached: 1,
    unreached: [2],
    unreachedEndings: [],
    circling: [],
  });
});

/** Plays every action of the reducer from every reading, as a tireless reader would. */
function bruteForce(story) {
  const found = { reached: new Set(), endings: new Set(), stuck: new Set() };
  const seen = new Map();
  const tested = story.chapters.flatMap(({ lines }) =>
    lines.flatMap(({ condition }) => (condition ? namesIn(condition) : [])),
  );
  function visit(reading) {
    const view = viewOf(story, reading);
    const open = view.visits.findIndex(({ isOpen }) => isOpen);
    const names = [...(view.visits[open - 1]?.names ?? [])]
      .filter(([name, value]) => value && name !== 'energy')
      .sort();
    const deeds = reading.visits
      .slice(open)
      .map(({ chapter, won = [], failed = {} }) => [chapter, [...won].sort(), Object.keys(failed)]);
    const key = JSON.stringify([names, deeds]);
    if (seen.has(key)) {
      return seen.get(key);
    }
    const node = { chapter: view.chapter, next: [] };
    seen.set(key, node);
    const here = reading.visits.length - 1;
    const lines = story.chapters[view.chapter].lines;
    const moves = [
      { type: 'next', visit: here },
      ...lines.flatMap((_, line) =>
        ['choose', 'pass'].map((type) => ({ type, visit: here, line })),
      ),
    ];
    const riddles = view.visits.flatMap(({ shown }, at) =>
      shown.map((line) => ({ visit: at, line })),
    );
    const results = [...moves, ...riddles.map((each) => ({ ...each, type: 'win' }))].map((action) =>
      act(story, reading, action),
    );
    const next = results.flatMap((result) => (result.ok ? result.value : []));
    node.isEnd =
      view.ending !== null || (view.hasNext && view.chapter === story.chapters.length - 1);
    node.isStuck = !node.isEnd && next.length === 0;
    const hasFailed = reading.visits.slice(open).some(({ failed }) => failed);
    for (const each of hasFailed ? [] : riddles) {
      const fail = (result) =>
        result.ok ? act(story, result.value, { ...each, type: 'fail' }) : result;
      const failed = fail(fail(fail({ ok: true, value: reading })));
      const { gives } = story.chapters[view.visits[each.visit].chapter].lines[each.line];
      next.push(...(failed.ok && tested.includes(gives) ? [failed.value] : []));
    }
    found.reached.add(view.chapter);
    found.endings.add(lines[view.ending]?.title);
    if (node.isStuck) {
      found.stuck.add(view.chapter);
    }
    node.next = next.map(visit);
    return node;
  }
  visit(beginReading(story));
  const stops = (node) => {
    const ahead = new Set([node]);
    ahead.forEach(({ next }) => next.forEach((each) => ahead.add(each)));
    return [...ahead].some(({ isEnd, isStuck }) => isEnd || isStuck);
  };
  return {
    ...found,
    circling: new Set(
      [...seen.values()].filter((node) => !stops(node)).map(({ chapter }) => chapter),
    ),
  };
}

test('its findings are those of brute force, on any small story', { timeout: 60_000 }, () => {
  const name = fc.constantFrom('a', 'b');
  const condition = fc.constantFrom(
    'a',
    'not a',
    'b',
    'a and not b',
    'a or b',
    'n >= 2',
    'n = 1',
    'n > a',
  );
  const simple = fc.oneof(
    { weight: 3, arbitrary: fc.nat(4).map((to) => choice(to)) },
    fc.tuple(name, fc.nat(1)).map((pair) => set(...pair)),
    fc.constantFrom(when('n < 3', [add('n', 1)]), when('n > 0', [add('n', -1)])),
    name.map(riddle),
    fc.tuple(condition, fc.boolean()).map((pair) => gate(...pair)),
    fc.constant(ending('')),
  );
  const few = fc.array(simple, { maxLength: 2 });
  const line = fc.oneof(
    simple,
    fc.tuple(condition, few, fc.option(few)).map((parts) => when(...parts)),
  );
  const property = fc.property(
    fc.array(fc.array(line, { maxLength: 3 }), { minLength: 5, maxLength: 5 }),
    (chapters) => {
      const story = storyOf(
        Object.fromEntries(chapters.map((lines, place) => [`C${place}`, lines])),
      );
      const endings = story.chapters
        .flatMap(({ lines }) => lines)
        .filter(({ kind }) => kind === 'ending');
      endings.forEach((each, place) => (each.title = `E${place}`));
      const wanted = bruteForce(story);
      const findings = checkStory(story);
      expect(findings.isComplete).toBe(true);
      expect(findings.unreached).toEqual(
        [0, 1, 2, 3, 4].filter((chapter) => !wanted.reached.has(chapter)),
      );
      expect(findings.unreachedEndings.map(({ title }) => title)).toEqual(
        endings.map(({ title }) => title).filter((title) => !wanted.endings.has(title)),
      );
      expect(findings.stuck.map(({ chapter }) => chapter)).toEqual([...wanted.stuck].sort());
      // The check names where a reader arrives with no way out. Brute force also names where they lost it.
      expect([...wanted.circling]).toEqual(expect.arrayContaining(findings.circling));
      expect(findings.circling.length > 0).toBe(wanted.circling.size > 0);
    },
  );
  fc.assert(property, { seed: 17, numRuns: 300 });
});
