import { armyOf, legalMoves, rithmomachia } from '@parlour/rithmomachia';
import { describe, expect, test } from 'vitest';
import { gridOf } from '../board/grid.ts';
import { EXAMPLES } from './examples.ts';
import { lessonOf } from './lesson.ts';
import { pagesOf } from './pages.ts';
import de from '../locales/de.json';
import en from '../locales/en.json';

const EQUATION = /\d+(?: [+−×÷=] \d+)+/g;
const configOf = (given) => rithmomachia.parseConfig(given).value;
const keysOf = (config) =>
  Object.values(pagesOf(configOf(config)))
    .flat()
    .flatMap(({ text }) => text);

describe.each(['modern', 'classical'])('the %s guide', (rules) => {
  test.each(Object.entries(EXAMPLES[rules]))('plays "%s" as its caption says', (name, example) => {
    const { start, solution, area, movesIn, isSolvedBy } = lessonOf(rules, example);
    const { last, harmonies, ending, moves } = solution;
    expect(keysOf({ rules })).toContain(`guide.${rules}.${name}`);
    expect([moves.at(-1), ending?.by]).toEqual([example.move, example.ends]);
    expect(movesIn(start)).toContainEqual(
      expect.objectContaining({ from: last.from, to: last.to }),
    );
    expect(isSolvedBy(solution)).toBe(true);

    const { spots } = gridOf({ area });
    const named = `${example.white} ${example.black}`.match(/[A-P]\d(?==)/g) ?? [];
    expect(named.filter((cell) => !spots.has(cell))).toEqual([]);

    const kinds = [
      ...last.captures.flatMap(({ way, relation }) => [way, relation]),
      ...harmonies.flatMap((harmony) => harmony.kinds),
    ];
    const isNamedAfterRule = ['capture', 'harmony'].some((page) => `guide.${page}.${name}` in en);
    if (isNamedAfterRule && name !== 'pyramid') {
      expect(kinds).toContain(name);
    }

    const threats = legalMoves({ ...solution, turn: start.turn }).map(({ to }) => to);
    expect(threats).toEqual(expect.arrayContaining(example.threatens ?? []));

    for (const text of [en, de]) {
      const caption = text[`guide.${rules}.${name}`];
      const sums = last.captures.flatMap(({ sum }) => sum ?? []);
      expect((caption.match(EQUATION) ?? []).sort()).toEqual(sums.sort());
      harmonies.forEach(({ numbers }) => expect(caption).toContain(numbers.join(', ')));
    }
  });

  test('gives the pyramids their true numbers', () => {
    for (const text of [en, de]) {
      for (const side of ['white', 'black']) {
        expect(text[`guide.${rules}.pyramid`]).toContain(
          armyOf(rules, side).at(-1).numbers.join(', '),
        );
      }
    }
  });
});

test('the guide leaves out what a game has switched off', () => {
  const keys = keysOf({ points: 0, quietDraw: false });
  expect(keys).toContain('guide.modern.pointsOff');
  expect(keys).not.toContain('guide.modern.points');
  expect(keys).not.toContain('guide.victory.quietDraw');
  const [agreed] = pagesOf(
    configOf({ rules: 'classical', common: 'honour', proper: null }),
  ).victory;
  expect(agreed.text).toEqual(['guide.classical.agreed', 'guide.classical.by.honour']);
});
