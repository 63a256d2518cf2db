import { createMatch, playMove, refuse } from '@parlour/core';
import { checkConformance, unwrap } from '@parlour/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { memoryPairsBot } from './bot.ts';
import { isMatch } from './deck.ts';
import { deckName, memoryPairs as game } from './index.ts';

const WORDS = [
  ['dog', { text: 'Hund', lang: 'de' }],
  [{ image: '/cat.png', alt: 'A cat' }, 'cat'],
  [{ abacus: 27 }, '27'],
];
const start = (cards, more, seed = 'own') =>
  unwrap(createMatch(game, { config: { deck: 'own', cards, ...more }, seed }));
const pairsOf = (text) => text.split(' ').map((pair) => [...pair]);

test('every deck keeps the contract at every size', () => {
  const chooseMove = (state, _seat, random) =>
    state.open.length === 2
      ? null
      : memoryPairsBot.choose({ seen: game.seen(state), level: 2, seed: String(random()) });
  const configs = [
    { deck: 'own', cards: WORDS },
    ...[2, 7, 13].flatMap((pairs) => [{ pairs }, { pairs, deck: 'complement-pairs' }]),
  ];
  expect(checkConformance(game, { configs, matches: 1, chooseMove }).matches).toBe(14);
});

test.each([
  ['ab cd', 'ab', true],
  ['ab cd', 'ad', false],
  ['ax bx', 'ax', true],
  ['ax bx', 'ab', false],
  ['ax bx', 'xx', false],
  ['ax xb', 'xb', true],
  ['aa bb', 'aa', true],
])('in the deck %s, every two cards %s match: %s', (deck, [one, other], matches) => {
  const { cards } = start(pairsOf(deck)).state;
  const verdicts = cards.flatMap((a) =>
    cards.filter((b) => a !== b && a.own === one && b.own === other).map((b) => isMatch(a, b)),
  );
  expect(new Set(verdicts)).toEqual(new Set([matches]));
});

test('whichever matches are taken, a deck with repeated faces can be finished', () => {
  const face = fc.constantFrom(...'abcdef', { text: 'a' }, ' b');
  const deck = fc.array(fc.tuple(face, face), { minLength: 2, maxLength: 15 });
  const property = fc.property(deck, fc.string(), (cards, seed) => {
    let match = start(cards, { pairs: cards.length }, seed);
    for (let taken = 0; taken < cards.length; taken += 1) {
      const left = [...match.state.cards.entries()].filter(([, card]) => card.takenBy === null);
      const partner = left.slice(1).find(([, card]) => isMatch(left[0][1], card));
      for (const [card] of [left[0], partner]) {
        match = unwrap(playMove(game, match, { move: { type: 'flip', card } }));
      }
    }
    expect(game.outcome(match.state)).toEqual({ winners: [0] });
  });
  fc.assert(property);
});

test('unrelated pairs are dealt first', () => {
  for (const seed of 'abcdefgh') {
    const { cards } = start(pairsOf('ax ay bx cz'), { pairs: 2 }, seed).state;
    expect(cards.map(({ own }) => own)).toContain('z');
  }
});

test('a view shows only the open face, and all backs are alike', () => {
  const { state } = unwrap(playMove(game, start(WORDS), { move: { type: 'flip', card: 0 } }));
  expect(game.view(state, 0).cards).toEqual([
    { kind: 'own', face: { value: 0, target: null, own: state.cards[0].own }, takenBy: null },
    ...Array(5).fill({ kind: 'own', face: null, takenBy: null }),
  ]);
});

test('each deck has bests of its own', () => {
  expect(deckName(start(pairsOf('ab cd')).config)).not.toBe(
    deckName(start(pairsOf('ab ce')).config),
  );
});

test.each([
  ['bad-cards', { cards: undefined }],
  ['bad-cards', { cards: [['a', 'b']] }],
  ['bad-cards', { cards: Array(201).fill(['a', 'b']) }],
  ['bad-cards', { cards: Array(200).fill(['a', { image: 'x'.repeat(2000), alt: 'b' }]) }],
  ...[
    ' ',
    'x'.repeat(81),
    7,
    null,
    { image: 'a.png' },
    { abacus: -1 },
    { text: 'a', lang: '"' },
  ].map((face) => ['bad-cards', { cards: [...WORDS, ['a', face]] }]),
  ['bad-cards', { cards: [...WORDS, ['a', 'b', 'c']] }],
  ['bad-title', { title: 'x'.repeat(51) }],
  ['too-few-cards', { pairs: 4 }],
])('%s: case %#', (reason, change) => {
  expect(game.parseConfig({ deck: 'own', cards: WORDS, ...change })).toEqual(refuse(reason));
});
