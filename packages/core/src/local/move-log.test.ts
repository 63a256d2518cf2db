import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EMPTY_LOG, logMove, unpackLog } from './move-log.ts';

const throughJson = (value) => JSON.parse(JSON.stringify(value));

test('any moves unpack as they were logged', () => {
  const digits = fc.stringMatching(/^[0-9;,.e-]{0,30}$/);
  const entry = fc.tuple(
    fc.nat(),
    fc.constantFrom(0, 7, 'dealer'),
    fc.oneof(fc.jsonValue(), digits),
  );
  fc.assert(
    fc.property(fc.array(entry), (entries) => {
      const log = entries.reduce((so, next) => throughJson(logMove(so, next)), EMPTY_LOG);
      expect(unpackLog(log)).toEqual(throughJson(entries));
    }),
  );
});

test('a late move far across a board costs what an early one does', () => {
  const cost = (now, cell) => {
    const log = logMove(EMPTY_LOG, [now, 0, { cell }]);
    return logMove(log, [now + 800, 0, { cell: cell + 1 }]).moves.slice(log.moves.length);
  };
  expect([cost(5, 5), cost(9_000_000, 9998)]).toEqual(['0,800,,1;', '0,800,,1;']);
});

test.each(['7,1,1;', '0,x;', '0;'])('the damaged log %s is no log', (moves) => {
  expect(unpackLog({ ...logMove(EMPTY_LOG, [1, 0, 'pass']), moves })).toBeNull();
});
