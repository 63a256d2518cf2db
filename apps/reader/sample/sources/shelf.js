import { cloud, inked } from './cloud/cast.js';
import { agnes, CREAM, GOLD, NAVY, RED } from './lighthouse/cast.js';
import { flame } from './overdue/day-borrowers.js';
import {
  at,
  both,
  box,
  cut,
  dot,
  glow,
  ITALIC,
  line,
  oval,
  shape,
  sprig,
  times,
  words,
} from './tools/draw.js';

const cat = cut(
  oval(0, 0, 104, 56, '#e8964a'),
  line('M-10 -50q12 20 4 40M24 -48q12 18 4 38M56 -38q10 14 4 30', '#c46a2c', 8),
  line('M92 10Q90 58 -20 48', '#d47c36', 26),
  at(-78, 6)(
    both(shape('M8 -36L42 -62L46 -14Z', '#f2a85a')),
    oval(0, 0, 52, 42, '#f2a85a'),
    both(line('M12 -2q10 10 22 0', NAVY, 3.4), line('M30 16l34 -2M30 22l30 8', CREAM, 2)),
    shape('M-6 12H6L0 19Z', RED),
  ),
);

export const shelfCover = () => [
  box(0, 0, 800, 1200, '#25505c'),
  times(77, (i) =>
    sprig((i % 7) * 130 + (Math.floor(i / 7) % 2) * 65, Math.floor(i / 7) * 110, 56, 0, '#2c5d68'),
  ),
  cut(box(0, 1020, 800, 180, '#6a4238')),
  cut(
    box(110, 610, 580, 430, '#8a3c34'),
    times(60, (i) =>
      box(
        116 + (i % 6) * 96,
        618 + Math.floor(i / 6) * 42,
        88,
        35,
        i % 5 ? '#b8563e' : '#c96c48',
        4,
      ),
    ),
  ),
  cut(shape('M220 1040V850C220 660 580 660 580 850V1040Z', '#261a2c')),
  glow(400, 940, 420, '#ffa53e'),
  cut(flame(330, 1000, 140, -10), flame(474, 1000, 150, 10), flame(400, 1004, 240)),
  cut(
    line('M290 1020L500 996', '#6d4230', 32),
    line('M310 994L516 1022', '#82523a', 32),
    dot(516, 1022, 15, '#e0b078'),
  ),
  cut(box(70, 584, 660, 38, CREAM, 8)),
  at(190, 580, 0.5)(agnes('asleep')),
  cut(
    [RED, GOLD, '#8fc4c4', '#a2508a'].map((colour, i) => [
      box(310 + i * 36, 454 + (i % 2) * 18, 32, 130 - (i % 2) * 18, colour, 4),
      line(`M${316 + i * 36} 494h20m-20 66h20`, NAVY, 3),
    ]),
  ),
  cut(at(595, 500, 0.95)(inked(cloud('asleep', '#fff')))),
  cut(
    oval(400, 1125, 320, 52, '#2f6f78'),
    line('M110 1125a290 38 0 1 0 580 0a290 38 0 1 0 -580 0', GOLD, 4),
  ),
  at(440, 1090)(cat),
  cut(words('Fireside', 400, 185, 150, GOLD), words('Tales', 400, 315, 124, CREAM, ITALIC)),
];
