import {
  around,
  at,
  box,
  cut,
  dot,
  faint,
  glow,
  hill,
  line,
  oval,
  puff,
  round,
  scatter,
  shape,
  sky,
  sprig,
  stars,
  times,
  tuft,
  wash,
} from '../tools/draw.js';
import { INK } from './cast.js';

export const night = (height = 720) => [
  sky(height, '#14173c', '#27336e', '#40599a'),
  stars(70, 420),
];
export const dawn = () => [sky(720, '#191c4a', '#3b4288', '#8a6aa6', '#f6b098'), stars(46, 300)];

export const grass = (y, ...colours) =>
  colours.map((colour, layer) =>
    scatter(14 + layer, [0, y + layer * 14, 1000, 14], (x, foot, k, i) => {
      const size = (44 + k * 36) * (0.5 + Math.abs(x - 500) / 380);
      return i % 2 ? tuft(x, foot, size * 0.6, colour) : sprig(x, foot, size, k * 40 - 20, colour);
    }),
  );

export const meadow = (y = 560) => [
  cut(hill(y - 90, 22, '#27476a', 1)),
  cut(hill(y, 12, '#28605f', 3)),
];
export const verge = () => cut(grass(700, '#1b4a4c', '#12333f'));

export const tree = (x, y, size, colour) =>
  at(x, y, size)(box(-7, -70, 14, 74, '#1d2444'), puff(0, -104, 48, 54, colour, 9));

export const wood = () => [
  night(),
  cut(scatter(9, [0, 0, 1000, 0], (x, _, k) => box(x - 16, -20, 26 + k * 26, 640, '#22305c', 8))),
  cut(
    scatter(8, [0, -10, 1000, 60], (x, y, k) =>
      puff(x, y, 110, 56 + k * 30, k > 0.5 ? '#1c4552' : '#1a3a50', 11),
    ),
  ),
  cut(hill(570, 12, '#245457', 2)),
];

export const toadstool = (x, y, size) =>
  at(x, y, size)(
    box(-6, -26, 12, 26, '#f0e2c4', 4),
    shape('M-26 -22Q0 -62 26 -22Z', '#cf5148'),
    dot(-8, -31, 3.4, '#fff'),
    dot(8, -34, 2.6, '#fff'),
  );

export const water = (y) => [
  wash(`M-20 ${y}H1020V720H-20Z`, '#33589a', '#16295c'),
  scatter(26, [0, y + 14, 1000, 690 - y], (x, down, k) =>
    faint(0.2 + k * 0.3, line(`M${x} ${down}h${24 + k * 50}`, '#bcd6f2', 3)),
  ),
];

export const river = (y = 430) => [
  night(),
  cut(
    hill(y - 50, 16, '#223f64', 2),
    [90, 170, 820, 910].map((x, i) => tree(x, y - 20, 0.8 + (i % 2) * 0.3, '#1f4d5a')),
  ),
  water(y),
];

export const reeds = (x, count) =>
  cut(
    times(count, (i) =>
      at(
        x + i * 22,
        720,
        1,
        ((i * 7) % 16) - 8,
      )(
        line(`M0 0V${-150 - ((i * 53) % 90)}`, '#1f5a52', 5),
        box(-7, -190 - ((i * 53) % 90), 14, 50, '#6b4636', 7),
      ),
    ),
  );

export const stone = (x, y, size = 1) => [
  faint(0.3, oval(x, y + 18 * size, 104 * size, 20 * size, '#bcd6f2')),
  round(oval(x, y, 84 * size, 30 * size, '#8790ac')),
];

/** Stands on the origin, 300 high to its hub. */
export const windmill = (turn = 20, wall = '#d9cdb8') => [
  round(shape('M-84 0L-52 -280H52L84 0Z', wall)),
  shape('M-62 -274Q0 -370 62 -274Z', '#a84a44'),
  shape('M-20 0V-52Q0 -76 20 -52V0Z', '#5b3a3c'),
  box(-12, -160, 24, 34, '#3a3a68', 10),
  at(
    0,
    -290,
    1,
    turn,
  )(
    around(4, () => [
      box(4, -200, 46, 160, '#f3e8d0'),
      line(
        `M0 0V-204M27 -200V-40${times(5, (i) => `M0 ${-200 + i * 40}H50`).join('')}`,
        '#6b4636',
        4,
      ),
    ]),
    dot(0, 0, 12, INK),
  ),
];

export const pane = (x, y, width, height, fill) => [
  box(x - 8, y - 8, width + 16, height + 16, '#e6dcc8', 5),
  box(x, y, width, height, fill),
  line(`M${x + width / 2} ${y}v${height}M${x} ${y + height / 2}h${width}`, '#e6dcc8', 6),
];

export const cottage = (isLit) => [
  box(90, -440, 46, 110, '#8a4c48'),
  round(box(-190, -250, 380, 250, '#8f8cb0')),
  round(shape('M-226 -230Q-190 -390 -130 -400H130Q190 -390 226 -230Q0 -206 -226 -230Z', '#8a7458')),
  times(13, (i) => line(`M${-126 + i * 21} -384L${-198 + i * 33} -240`, '#6f5a48', 2.5)),
  shape('M40 0V-120Q80 -164 120 -120V0Z', '#2f6a6c'),
  dot(106, -62, 5, '#f4b92e'),
  pane(-130, -160, 90, 84, '#232858'),
  isLit && glow(0, -310, 300, '#fff0bd'),
  pane(-38, -346, 76, 72, isLit ? '#fff6d0' : '#232858'),
];

export const room = (wall, stripe) => [
  box(-20, -20, 1040, 740, wall),
  times(13, (i) => [
    box(i * 80, -20, 30, 620, stripe),
    times(7, (row) => dot(i * 80 + 55, 30 + row * 84 + (i % 2) * 40, 4, stripe)),
  ]),
  cut(box(-20, 590, 1040, 130, '#5b3f48'), box(-20, 570, 1040, 24, '#a99cb0')),
  line('M-20 634H1020M-20 678H1020', '#46303e', 3),
];

export const hilltop = (colour = '#2c6660') =>
  cut(shape('M-20 720V640Q500 470 1020 630V720Z', colour));
