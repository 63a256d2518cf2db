import {
  at,
  both,
  box,
  dot,
  faint,
  glow,
  inside,
  line,
  oval,
  plain,
  scatter,
  shape,
  sparkle,
  times,
  words,
} from '../tools/draw.js';
import { CORAL, house, INK, limb, MINT, MUSTARD, PAPER, pen, TEAL, WOOD } from './cast.js';

// The rooms and streets of Unterquendel.
export const wallpaper = (paper, print, height = 700) =>
  plain(
    box(0, 0, 1000, height, paper),
    times(17, (i) => [
      line(`M${i * 60} 0V${height}`, print, 2),
      times(Math.ceil(height / 60), (j) => sparkle(i * 60 + 30, j * 60 + (i % 2) * 30, 7, print)),
    ]),
  );
export const shelf = (x, y, width) => [
  [24, width - 36].map((along) => shape(`M${x + along} ${y}h12v44l-12 -14Z`, '#8f6240')),
  box(x, y, width, 13, WOOD, 3),
];
export const counter = (y) => [
  box(-10, y, 1020, 720 - y, TEAL),
  times(5, (i) => box(28 + i * 194, y + 52, 168, 150, '#35767a', 6)),
  box(-10, y, 1020, 26, WOOD),
  faint(
    0.4,
    scatter(9, [0, y + 6, 960, 14], (x, top) => pen(`M${x} ${top}h46`, 1.2)),
  ),
];
export const sign = (x, y, size) =>
  at(x, y, size)(
    box(-150, -34, 300, 68, PAPER, 12),
    line('M-138 -24H138V24H-138Z', CORAL, 2),
    words('FUNDBÜRO', 0, 14, 42, INK),
  );
export const windowOnto = (x, y, ...view) =>
  at(x, y)(
    box(-110, -130, 220, 250, PAPER, 4),
    inside('M-98 -118H98V108H-98Z', view),
    limb('M0 -116V106M-96 -20H96', PAPER, 6),
    both(
      shape('M126 -142H60Q66 -40 112 10Q96 70 100 124H126Z', CORAL),
      pen('M100 -136Q98 -60 116 0', 1.4),
    ),
    limb('M-138 -142H138', WOOD, 7),
  );
export const cobbles = (y, fill) => [
  box(-10, y, 1020, 700, fill),
  faint(
    0.35,
    scatter(70, [0, y + 16, 1000, 130], (x, top) => pen(`M${x} ${top}q2 -9 14 -9t14 9`, 1.6)),
  ),
];
export const shadow = (x, y, width) => plain(faint(0.18, oval(x, y, width, width / 8, INK)));
export const row = (y, size, pane) =>
  [
    [PAPER, CORAL, 230],
    ['#f3cf86', TEAL, 270],
    ['#f4c4b0', '#7a5a66', 215],
    [PAPER, MUSTARD, 260],
    [MINT, CORAL, 225],
    ['#f3cf86', '#7a5a66', 250],
    [PAPER, TEAL, 220],
    ['#f4c4b0', CORAL, 260],
  ].map(([wall, roof, height], i) =>
    at((70 + i * 186) * size, y, size)(house(wall, roof, height, pane)),
  );
export const form = (x, y, colour) =>
  at(x, y)(
    shape('M-58 -6H58L76 44H-72Z', colour),
    pen('M-44 6H30M-48 18H46M-52 30H0M30 26h22v11H32Z', 1.5),
  );
export const lamp = (x, y) => [
  glow(x, y + 40, 330, '#ffe29a'),
  pen(`M${x} 0V${y - 40}`, 3),
  dot(x, y + 6, 15, '#fff6cc'),
  shape(`M${x - 60} ${y}c6 -62 114 -62 120 0Z`, TEAL),
];
