import {
  around,
  at,
  both,
  box,
  chance,
  cut,
  dot,
  faint,
  filled,
  glow,
  hill,
  leaf,
  line,
  moon,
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
  words,
} from '../tools/draw.js';
import { DARK, GOLD, marnie, marnieReading, PAGE, SCARLET, thrupp, volume } from './librarians.js';
import * as day from './day-borrowers.js';
import * as night from './night-borrowers.js';

const bricks = (top, rows, colours, width = 104, height = 48) =>
  times(rows, (row) =>
    times(Math.ceil(1000 / width) + 1, (i) =>
      box(
        i * width - (row % 2) * (width / 2),
        top + row * height,
        width - 6,
        height - 6,
        colours[Math.floor(chance(i + row * 17) * colours.length)],
        6,
      ),
    ),
  );
const verge = (y, ...colours) =>
  colours.map((colour, layer) =>
    scatter(15 + layer, [0, y + layer * 14, 1000, 16], (x, foot, k, i) => {
      const size = (50 + k * 40) * (0.6 + Math.abs(x - 500) / 380);
      return i % 2 ? tuft(x, foot, size * 0.6, colour) : sprig(x, foot, size, k * 40 - 20, colour);
    }),
  );
const cloud = (x, y, size, fill) => puff(x, y, 90 * size, 24 * size, fill, 9);
const fir = (x, y, size, fill) =>
  at(
    x,
    y,
    size,
  )(shape('M0 -150L26 -96H14L40 -48H24L52 0H6V30H-6V0H-52L-24 -48H-40L-14 -96H-26Z', fill));
const cottage = (x, y, size, turn) =>
  at(x, y, size, turn)(
    round(
      box(24, -170, 22, 60, '#a8473a'),
      box(-60, -90, 120, 110, PAGE),
      shape('M-78 -84L0 -166L78 -84Z', SCARLET),
    ),
    box(-44, -44, 32, 64, '#2f9a96', 12),
    box(8, -60, 34, 34, '#7fc4dc'),
    line('M25 -60v34M8 -43h34', PAGE, 3),
    dot(0, -112, 10, GOLD),
  );
const mountain = (x, y, size) =>
  at(x, y, size)(
    round(shape('M-260 0L-120 -170L-80 -150L0 -320L70 -200L110 -220L280 0Z', '#5a4a98')),
    shape('M0 -320L-20 -200L30 -130L10 0H280L110 -220L70 -200Z', '#463a80'),
    night.bolt(-90, -200, 0.5, 20),
    round(puff(0, -320, 110, 34, '#2e2658', 9)),
    both(oval(24, -322, 11, 5, GOLD, -16)),
  );

export const setout = () => [
  sky(600, '#6fbcd0', '#cfe6d0', '#ffe2a0'),
  glow(560, 430, 320, '#fff6cc'),
  cloud(480, 110, 1, '#fff8e6'),
  cloud(640, 220, 0.6, '#fff8e6'),
  mountain(830, 500, 1.05),
  hill(480, 18, '#8cbc84', 1),
  [690, 735, 940, 985].map((x, i) => fir(x, 505, 0.4 + (i % 2) * 0.12, '#4a8a6c')),
  hill(560, 16, '#69a860', 3),
  shape(
    'M60 640Q560 640 720 570Q800 540 770 490H784Q850 560 760 610Q660 680 620 760H60Z',
    '#f0d69c',
  ),
  at(150, 630)(
    round(box(-170, -330, 330, 330, '#e2a474')),
    shape('M-50 0V-170a55 55 0 0 1 110 0V0Z', '#5a2e3a'),
    times(4, (row) =>
      times(7, (i) =>
        box(
          -42 + i * 14,
          -160 + row * 42 - chance(i + row) * 8,
          11,
          32,
          [SCARLET, GOLD, '#2f9a96', '#8a4a9c'][(i + row * 3) % 4],
        ),
      ),
    ),
    [-120, 92].map((x) => [
      round(box(x, -290, 44, 290, PAGE)),
      line(`M${x + 14} -280V-10M${x + 30} -280V-10`, '#d9c4a4', 3),
    ]),
    round(shape('M-190 -340L0 -450L190 -340Z', '#a8473a')),
    dot(0, -384, 22, GOLD),
    cut(box(-180, -344, 360, 58, PAGE, 4)),
    words('LIBRARY', 8, -300, 44, '#5a2e3a'),
    round(box(-180, -6, 360, 22, '#cdb9a0', 3), box(-180, 14, 386, 24, '#bda88f', 3)),
  ),
  faint(0.2, oval(440, 704, 90, 11, DARK), oval(730, 692, 80, 10, DARK)),
  at(450, 702, 1.5)(marnie),
  at(730, 690, 1.1)(thrupp(false)),
  verge(755, '#3f8450', '#275e44'),
];

const OVEN = 'M70 660V400C70 -70 930 -70 930 400V660Z';
export const newt = () => [
  box(0, 0, 1000, 750, '#43202c'),
  bricks(0, 16, ['#8a3c34', '#7a3434', '#9a4a38']),
  line(OVEN, '#43202c', 70),
  `<path d="${OVEN}" fill="none" stroke="#c47a4c" stroke-width="58" stroke-dasharray="62 7" stroke-linecap="butt"/>`,
  filled(
    OVEN,
    '#b8341e',
    glow(500, 420, 700, '#ffa52e'),
    glow(500, 400, 480, '#ffeb96'),
    faint(
      0.8,
      scatter(12, [80, 650, 840, 10], (x, y, k) => day.flame(x, y, 120 + k * 130)),
    ),
  ),
  scatter(34, [150, 170, 700, 380], (x, y, k) => dot(x, y, 1.5 + k * 2.5, '#ffc85a')),
  round(box(-20, 640, 1040, 130, '#6a4448')),
  box(0, 640, 1000, 16, '#a8705a'),
  at(490, 420, 1.06)(day.newt),
  at(810, 660)(
    box(-84, -26, 168, 40, SCARLET, 6),
    line('M-60 -24v36M60 -24v36', GOLD, 4),
    words('VI', 0, 4, 28, GOLD),
    times(3, (i) => day.crumpet(i % 2 ? 8 : -4, -40 - i * 23)),
  ),
  scatter(9, [40, 690, 620, 30], (x, y, k) => [
    glow(x, y, 36, '#ff7a2a'),
    puff(x, y, 14 + k * 8, 8, '#3a1c28', 5),
  ]),
];

const orangeTree = (x, y) => [
  line(`M${x} ${y}V600`, '#7a4a2a', 24),
  round(puff(x, y, 130, 130, '#3f8f5c', 13)),
  scatter(26, [x - 110, y - 80, 220, 180], (a, b, k) => leaf(a, b, 28, k * 160 - 80, '#6cb868')),
  scatter(7, [x - 100, y - 90, 200, 180], (a, b) => [
    dot(a, b, 17, '#f98a22'),
    dot(a - 5, b - 6, 4, '#ffd08a'),
    line(`M${a} ${b + 14}v14`, '#f98a22', 6),
  ]),
];
export const lion = () => [
  box(0, 0, 1000, 750, '#7fcfd4'),
  at(400, 300)(
    around(16, () => shape('M0 0L-90 -900H90Z', '#9bdcd8')),
    dot(0, 0, 290, '#c9ecd2'),
  ),
  orangeTree(30, 380),
  orangeTree(930, 240),
  box(0, 560, 1000, 200, '#e9cfa6'),
  bricks(590, 4, ['#c86a48', '#b85a44', '#d47c52']),
  round(box(-20, 548, 1040, 40, '#f3e2bc')),
  at(495, 366, 1.04)(day.lion),
  at(110, 548)(
    box(-26, -62, 52, 62, '#f98a22', 10),
    box(-26, -42, 52, 24, PAGE),
    shape('M-26 -72H26L34 -54H-34Z', SCARLET),
  ),
  verge(760, '#4f9c58', '#2c6e4c'),
];

export const mole = () => [
  sky(620, '#c97a78', '#f3b482', '#fde2a8'),
  glow(500, 330, 480, '#fff0c0'),
  cloud(130, 110, 1, '#fbd8b4'),
  cloud(880, 150, 0.9, '#fbd8b4'),
  hill(520, 22, '#a8a070', 2),
  cottage(120, 594, 0.95, -22),
  cottage(890, 604, 0.8, 26),
  hill(600, 14, '#7c8c54', 4),
  at(500, 360, 1.04)(day.mole(true)),
  round(puff(500, 740, 440, 110, '#7a4e38', 26)),
  scatter(40, [140, 660, 720, 90], (x, y, k) =>
    oval(x, y, 5 + k * 13, 4 + k * 7, k > 0.6 ? '#a89890' : '#5a3830', k * 90),
  ),
  round(
    [
      [170, 170],
      [230, 110],
      [800, 120],
      [850, 230],
      [110, 280],
      [730, 70],
    ].map(([x, y], i) => puff(x, y, 10 + (i % 3) * 6, 10 + (i % 2) * 6, '#8a5a40', 5)),
  ),
  line('M700 670q6 -40 26 -24t26 -30', '#f2a09c', 9),
  at(230, 690)(
    line('M0 0Q-10 -40 0 -76', '#7cbc5e', 5),
    leaf(0, 0, 46, -50, '#7cbc5e'),
    leaf(0, 0, 40, 44, '#7cbc5e'),
    puff(0, -82, 15, 15, '#ffe04a', 12),
    dot(0, -82, 7, '#f0a828'),
  ),
  verge(765, '#3f5a3c'),
];

export const hedge = () => [
  sky(560, '#b8a0d4', '#f5c8d0', '#fff0cc'),
  glow(500, 300, 460, '#fffbe0'),
  cloud(130, 90, 0.9, '#fde6e4'),
  cloud(870, 110, 1, '#fde6e4'),
  hill(500, 8, '#9cc09c', 1),
  times(34, (i) => shape(`M${i * 30} 580V490l10 -16l10 16v90Z`, '#fffaf0')),
  box(0, 510, 1000, 9, '#fffaf0'),
  [70, 930].map((x) => [
    line(`M${x} 600V330`, '#7a5a44', 9),
    round(
      [
        [470, 54],
        [376, 40],
        [306, 27],
      ].map(([y, r]) => puff(x, y, r, r, '#6aa878', 14)),
    ),
  ]),
  wash('M0 570H1000V750H0Z', '#a4cc74', '#6aa858'),
  faint(0.25, oval(510, 686, 330, 30, DARK)),
  at(500, 402, 1.02)(day.hedge),
  verge(760, '#3f8450', '#275e44'),
];

export const admiral = () => [
  sky(600, '#141838', '#2a2c60', '#7a4c80'),
  stars(80, 420),
  moon(880, 110, 44),
  scatter(22, [0, 570, 1000, 10], (x, y, k) => fir(x, y, 0.5 + k * 0.7, '#1c2048')),
  wash('M0 580H1000V750H0Z', '#2c4470', '#121a38'),
  scatter(30, [0, 595, 1000, 150], (x, y, k) =>
    faint(0.5, line(`M${x} ${y}h${20 + k * 70}`, '#7fe0cc', 3)),
  ),
  at(150, 660, 1, -24)(
    line('M0 0V-190', '#8a6a58', 7),
    shape('M4 -190L64 -170L4 -150Z', SCARLET),
    round(shape('M-70 -50H100Q80 20 20 30L-70 0Z', '#a8604a')),
    words('No. 7', 20, -12, 26, PAGE),
  ),
  shape('M30 690q30 -24 60 -12t70 -6t80 0v50H30Z', '#182446'),
  at(480, 370, 1.06)(night.admiral),
  at(790, 664, 0.74, -16)(night.anchor),
  verge(765, '#0c1228'),
];

const crags = (y, fill) =>
  shape(
    `M-20 1300${times(18, (i) => `L${i * 62 - 20} ${y - chance(i + y) * 50 - (i - 8.5) ** 2 * 1.6}`).join('')}V1300Z`,
    fill,
  );
export const dragon = () => [
  sky(750, '#0e0c26', '#2a1c54', '#a8486a'),
  stars(60, 400),
  glow(500, 260, 440, '#7a5ae0'),
  crags(660, '#35245c'),
  crags(740, '#1e163c'),
  at(500, 372, 0.98)(night.dragon),
  crags(800, '#120e28'),
];

export const reading = () => [
  sky(750, '#121238', '#2c2864', '#7a4a84'),
  stars(120, 480),
  at(500, 400, 0.9)(both(night.wing)),
  round(puff(500, 470, 230, 170, '#3e3c8a', 24)),
  at(500, 250, 1.08)(night.dragonHead(14)),
  at(140, 290, 0.46, 8)(night.admiral),
  at(840, 400, 0.48)(day.hedge),
  hill(560, 10, '#3a2c5c', 1),
  glow(500, 600, 460, '#ffb85a'),
  at(820, 590, 0.44, -6)(day.mole(false)),
  round(puff(820, 730, 150, 30, '#5a3c40', 14)),
  glow(200, 560, 240, '#ffd86a'),
  at(190, 690)(
    round(oval(0, 0, 96, 70, '#fbc55a')),
    both(round(oval(48, 30, 36, 22, '#fbc55a'))),
    at(10, -116, 0.5, 8)(day.lionHead),
  ),
  round(oval(500, 690, 110, 44, '#6a5a84')),
  at(500, 712, 1.1)(marnieReading),
  at(392, 738, 0.66)(thrupp(true)),
  at(650, 676, -0.27)(day.newt),
  crags(800, '#1a1434'),
];

export const cover = () => [
  sky(1200, '#121238', '#3a2470', '#c8566a', '#ffc27a'),
  stars(90, 700),
  hill(850, 14, '#3a3464', 2),
  at(400, 610, 0.84)(night.dragon),
  hill(930, 8, '#2c4a58', 2),
  glow(400, 1010, 330, '#ffcf7a'),
  hill(1090, 12, '#27604c', 4),
  at(170, 1150, 1.25)(marnie),
  at(630, 1146, -1.05)(thrupp(false)),
  volume(420, 1104, 0.8, 12, 'II'),
  verge(1200, '#143830'),
  cut(
    at(
      400,
      170,
      1,
      -5,
    )(
      box(-340, -92, 680, 184, PAGE, 16),
      line('M-320 -72H320V72H-320Z', SCARLET, 7),
      words('OVERDUE', 0, 42, 120, SCARLET),
    ),
  ),
];
