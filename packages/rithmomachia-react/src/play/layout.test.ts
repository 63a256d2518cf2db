import { expect, test } from 'vitest';
import { gridOf } from '../board/grid.ts';
import { layOut } from './layout.ts';

test.each([
  [393, 615, { kind: 'rail', upright: true, cell: 33 }],
  [615, 393, { kind: 'stack', upright: false, cell: 32 }],
  [690, 343, { kind: 'rail', upright: false, cell: 33 }],
  [820, 1136, { kind: 'rail', upright: true, cell: 65 }],
  [1100, 596, { kind: 'desk', upright: false, cell: 38 }],
  [1440, 856, { kind: 'desk', upright: false, cell: 65 }],
])('%i × %i is laid out as %j', (width, height, layout) => {
  expect(layOut({ width, height })).toEqual(layout);
});

test('each facing turns the board, and none mirrors it', () => {
  const corners = (facing) => {
    const { rows } = gridOf(facing);
    return [rows[0][0], rows[0].at(-1), rows.at(-1).at(-1), rows.at(-1)[0]].join(' ');
  };
  expect(corners({})).toBe('A8 P8 P1 A1');
  expect(corners({ upright: true })).toBe('A1 A8 P8 P1');
  expect(corners({ flipped: true })).toBe('P1 A1 A8 P8');
  expect(corners({ upright: true, flipped: true })).toBe('P8 P1 A1 A8');
  expect(corners({ area: 'E2:L6' })).toBe('E6 L6 L2 E2');
});
