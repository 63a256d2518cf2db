import {
  at,
  both,
  box,
  dot,
  drop,
  eye,
  faint,
  hill,
  inside,
  ITALIC,
  line,
  oval,
  plain,
  puff,
  scatter,
  shape,
  sky,
  sparkle,
  times,
  words,
} from '../tools/draw.js';
import {
  badger,
  BLUE,
  bottle,
  brolly,
  clock,
  cloud,
  CORAL,
  cup,
  geranium,
  hat,
  horn,
  house,
  INK,
  inked,
  kettle,
  limb,
  MINT,
  mouse,
  MUSTARD,
  PAPER,
  pen,
  rain,
  stamp,
  suitcase,
  tag,
  TEAL,
  umbrella,
  WOOD,
} from './cast.js';
import {
  cobbles,
  counter,
  form,
  lamp,
  row,
  shadow,
  shelf,
  sign,
  wallpaper,
  windowOnto,
} from './places.js';

const RESTING = [
  ['M-58 -196Q-112 -150 -50 -128', -42, -128],
  ['M58 -196Q112 -150 50 -128', 42, -128],
];
const CHEERING = [
  ['M-58 -196Q-116 -206 -128 -264', -130, -274],
  ['M58 -196Q116 -206 128 -264', 130, -274],
];
const HOLDING = [
  ['M-58 -196Q-106 -150 -60 -128', -52, -128],
  ['M58 -196Q100 -140 118 -180', 120, -188],
];

export const office = () =>
  inked(
    wallpaper('#f6e3b8', '#ecd09a'),
    sign(500, 72, 1.1),
    shelf(30, 150, 270),
    suitcase(90, 150, CORAL),
    suitcase(185, 150, TEAL, 0.8),
    at(262, 150)(cup),
    shelf(30, 290, 270),
    at(75, 290)(bottle),
    at(225, 290)(horn),
    [CORAL, MUSTARD, '#4c5a78', TEAL, '#b98ab0'].map((colour, i) =>
      brolly(100 + i * 26, 540, i * 9 - 18, colour),
    ),
    box(84, 470, 140, 70, '#8f6240', 4),
    [150, 270, 390].map((y, i) => [
      shelf(700, y, 274),
      times(3, (j) =>
        hat(
          750 + j * 87,
          y,
          [CORAL, '#4c5a78', MUSTARD, TEAL, '#b98ab0'][(i * 2 + j) % 5],
          0.9 + ((i + j) % 3) * 0.1,
        ),
      ),
    ]),
    clock(345, 200, 36),
    at(510, 650, 1.36)(badger('stern')),
    counter(520),
    at(510, 680, 1.36)(RESTING.map(([d, x, y]) => [limb(d, '#fff', 25), dot(x, y, 15, '#565666')])),
    at(690, 522, 1.1)(stamp),
    at(850, 522, 0.9)(geranium(true)),
    at(310, 522)(
      shape('M-26 -6C-26 -44 26 -44 26 -6Z', MUSTARD),
      box(-32, -7, 64, 7, INK, 3),
      dot(0, -39, 4, MUSTARD),
    ),
    at(500, 626)(box(-96, -30, 192, 56, MUSTARD, 8), words('Herr Tüffel', 0, 9, 32, INK, ITALIC)),
  );

export const street = () =>
  inked(
    plain(box(0, 0, 1000, 700, '#cfe6e0'), dot(110, 90, 52, '#fbe08e')),
    pen('M260 80q12 -14 22 0q10 -14 22 0M330 50q9 -10 16 0q8 -10 16 0'),
    row(540, 0.96),
    sign(786, 440, 0.52),
    plain(faint(0.42, box(0, 0, 1000, 540, '#e4f1ea'))),
    cobbles(540, '#e8d5ae'),
    limb('M930 600V380', INK, 5),
    shape('M908 330H952L944 380H916Z', '#fbe08e'),
    shape('M900 330L930 306L960 330Z', INK),
    shadow(380, 664, 90),
    oval(610, 640, 70, 13, BLUE),
    oval(210, 610, 34, 7, BLUE),
    line('M468 470C520 420 490 330 580 180', CORAL, 4),
    at(590, 124, 1.55, 5)(cloud('shy', '#fff')),
    [
      [640, 280],
      [590, 340],
      [630, 410],
      [600, 500],
      [620, 590],
    ].map(([x, y]) => drop(x, y, 11, '#7fbde2')),
    at(
      380,
      660,
      1.5,
    )(mouse(['M12 -104Q44 -100 56 -122', 58, -127], ['M-12 -104L-38 -80', -41, -76])),
  );

export const evening = () =>
  inked(
    wallpaper('#5c7f8c', '#6b8f9a'),
    windowOnto(
      835,
      230,
      box(-100, -120, 200, 230, '#28335a'),
      plain(
        dot(-36, -68, 26, '#fbe9b0'),
        dot(-24, -76, 22, '#28335a'),
        scatter(12, [-90, -110, 180, 200], (x, y, k) => sparkle(x, y, 3 + k * 4, PAPER)),
      ),
    ),
    box(-10, 590, 1020, 120, '#9a6c4a'),
    faint(0.4, pen('M0 622H1000M0 662H1000M120 590v32M860 622v40M60 662v40')),
    oval(480, 644, 380, 42, CORAL),
    line('M140 644a340 31 0 1 0 680 0a340 31 0 1 0 -680 0', MUSTARD, 4),
    lamp(560, 90),
    shelf(10, 240, 150),
    hat(55, 240, MUSTARD),
    at(125, 240, 0.8)(bottle),
    box(170, 290, 270, 320, '#a8504a', 70),
    box(140, 470, 330, 150, '#bb6052', 34),
    inside('M0 0H600V600H0Z', at(300, 640, 1.1)(badger('fond', ...HOLDING))),
    box(140, 578, 330, 44, '#a8504a', 18),
    at(
      300,
      606,
    )(
      both(
        oval(48, 0, 30, 38, '#565666', 14),
        oval(46, 10, 15, 16, '#c9a9a8'),
        times(3, (i) => dot(38 + i * 14, -20 + i * 2, 5, '#c9a9a8')),
      ),
    ),
    at(432, 436, 1.05, -14)(at(0, -64)(umbrella)),
    dot(432, 433, 16, '#565666'),
    at(
      270,
      500,
      1,
      -6,
    )(
      both(shape('M0 -30L66 -44V38L0 50Z', '#4c5a78')),
      words('§', 33, 20, 54, MUSTARD),
      dot(-62, 8, 15, '#565666'),
    ),
    limb('M590 540L570 650M830 540L850 650', '#8f6240', 12),
    box(540, 520, 340, 22, WOOD, 6),
    at(660, 520, 1.05)(kettle),
    line('M590 440q-14 -16 4 -30t8 -30M612 440q-10 -14 6 -26t8 -26', PAPER, 4),
    at(640, 300, 1.25, -5)(cloud('asleep', '#fff'), at(62, 42)(tag)),
    words('z', 670, 215, 30, PAPER, ITALIC),
    words('z', 648, 182, 40, PAPER, ITALIC),
    at(810, 520)(geranium(false)),
  );

export const storm = () =>
  inked(
    plain(sky(700, '#3d4468', '#77809a', '#e9d39a')),
    puff(520, 190, 480, 190, '#565e84', 17),
    shape('M150 300L96 400H134L90 500L204 372H160L210 300Z', MUSTARD),
    puff(520, 225, 310, 150, '#8189ac', 13),
    line(
      'M250 280q20 40 64 30M700 330q50 4 66 -40M300 150q14 -40 60 -36M690 130q44 0 54 36',
      '#aeb4d0',
      4,
    ),
    at(600, 92, 1, 14)(hat(0, 0, CORAL, 1.9), puff(36, -26, 12, 12, MUSTARD, 6)),
    at(510, 210)(
      plain(both(oval(116, 52, 34, 22, '#c497b0'))),
      both(
        eye(64, 0, 31, { look: [0, 1], lid: '#6c749a', slant: 16 }),
        pen('M36 -58q26 22 66 20', 7),
      ),
      pen('M-12 30q-10 28 14 28M-30 98q30 -24 60 0', 4),
      drop(-84, 56, 15, BLUE),
      times(11, (i) => dot(-110 + i * 22, 182 - (i - 5) ** 2 * 1.5, 10, i % 2 ? MINT : MUSTARD)),
    ),
    at(850, 330, 1, -6)(
      pen('M-34 60C-40 -20 40 -20 34 60', 6),
      shape('M-52 50H52L66 128H-66Z', CORAL),
      shape('M-52 50H52L56 78Q0 104 -56 78Z', '#c24e40'),
      dot(0, 90, 7, MUSTARD),
    ),
    puff(836, 312, 48, 24, '#8189ac', 7),
    row(640, 0.5, '#fbe08e').slice(0, 4),
    at(620, 0)(row(640, 0.5, '#fbe08e').slice(2, 7)),
    at(480, 640, 0.62)(house(PAPER, TEAL, 200, '#fbe08e')),
    sign(480, 568, 0.33),
    cobbles(640, '#b8a98e'),
    at(560, 682, 0.38)(badger('amazed', ...RESTING)),
    at(340, 682, 0.36)(mouse()),
    [
      [290, 440, -30, MUSTARD],
      [680, 440, 24, TEAL],
      [40, 420, 40, CORAL],
    ].map(([x, y, turn, colour]) =>
      at(
        x,
        y,
        0.6,
        turn,
      )(hat(0, 0, colour), line('M-50 -10q-30 -14 -60 4M-46 6q-24 -8 -44 6', PAPER, 3)),
    ),
  );

export const alone = () =>
  inked(
    wallpaper('#8494a4', '#909fae'),
    windowOnto(
      190,
      250,
      box(-100, -120, 200, 230, '#e6c7a4'),
      plain(dot(50, -66, 22, PAPER)),
      faint(
        0.6,
        [-56, 52].map((x) => at(x, 150, 0.44)(house(PAPER, CORAL, 220 - x / 2))),
      ),
      [
        [-40, -70],
        [-20, -40],
        [30, -96],
      ].map(([x, y]) => oval(x, y, 9, 4, CORAL, x)),
    ),
    shelf(660, 270, 320),
    at(700, 270)(bottle),
    at(912, 270)(horn),
    `<g stroke-dasharray="5 8" stroke="${PAPER}">${puff(800, 228, 46, 24, 'none', 9)}</g>`,
    at(800, 282)(tag),
    clock(820, 100, 40),
    lamp(500, 90),
    at(500, 680, 1.3, 3)(badger('sad')),
    counter(530),
    form(490, 532, '#f8dc6a'),
    limb('M425 440Q350 510 410 528M590 440Q664 500 574 524', '#fff', 32),
    limb('M540 552L584 474', CORAL, 6),
    dot(420, 526, 19, '#565666'),
    dot(564, 520, 19, '#565666'),
    at(130, 532, 1.1)(geranium(true)),
    at(280, 532)(cup),
    at(750, 532, 0.8)(kettle),
    at(890, 532, 1.2)(kettle),
  );

const rainbow = (x, y, r) =>
  [CORAL, MUSTARD, '#8cc08a', '#7fbde2'].map((colour, i) => {
    const radius = r - i * 24;
    return line(`M${x - radius} ${y}a${radius} ${radius} 0 0 1 ${radius * 2} 0`, colour, 25);
  });

export const visit = () =>
  inked(
    plain(sky(700, '#fbe9b8', PAPER)),
    faint(0.85, rainbow(500, 560, 500)),
    hill(520, 16, MINT, 2),
    at(110, 600, 1.15)(house(PAPER, TEAL, 250)),
    sign(110, 468, 0.6),
    at(930, 590, 0.8)(house('#f4c4b0', CORAL, 230)),
    cobbles(590, '#e8d5ae'),
    oval(540, 656, 260, 26, BLUE),
    line('M330 658h50M640 668h70M700 648h40', '#fff', 3),
    rain(330, 270, 9, 7, 46),
    at(530, 150, 2.3)(cloud('glad', BLUE)),
    at(742, 190, 1, -16)(shape('M0 0L96 -30L40 34L30 14Z', '#f8dc6a'), pen('M30 14L96 -30', 1.8)),
    at(470, 660, 0.98)(badger('glad', ...CHEERING)),
    at(665, 654, 1.05)(geranium(false)),
    at(800, 660, -1.1, 6)(mouse(['M12 -104L56 -112', 60, -114], ['M-12 -104L-50 -122', -54, -125])),
  );

export const cover = () =>
  inked(
    wallpaper('#f3cf74', '#eec35e', 1200),
    box(70, 56, 660, 290, PAPER, 26),
    line('M92 78H708V324H92Z', CORAL, 3),
    words('Fundsache', 400, 180, 92, TEAL, ITALIC),
    words('Wölkchen', 400, 290, 118, INK),
    box(-10, 1080, 820, 130, TEAL),
    shadow(300, 1136, 160),
    line('M478 860C540 800 490 700 540 580', CORAL, 4),
    at(550, 490, 1.8, 6)(cloud('glad', '#fff'), at(-56, 44, 0.9)(tag)),
    rain(590, 630, 3, 6, 44),
    at(300, 1130, 1.45)(badger('fond', ...HOLDING)),
    at(650, 1130, 1.5)(geranium(false)),
    suitcase(80, 1136, CORAL, 1.2),
    hat(80, 1056, '#4c5a78', 1.1),
  );
