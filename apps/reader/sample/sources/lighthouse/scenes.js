import {
  at,
  beam,
  box,
  chance,
  cut,
  dot,
  faint,
  glow,
  hill,
  ITALIC,
  line,
  moon,
  oval,
  puff,
  scatter,
  shape,
  sky,
  sparkle,
  stars,
  times,
  tuft,
  waves,
  words,
} from '../tools/draw.js';
import {
  agnes,
  boot,
  cottage,
  CREAM,
  dilys,
  frog,
  GOLD,
  goose,
  gran,
  gull,
  leg,
  light,
  NAVY,
  plover,
  RED,
  reed,
  sheep,
  striding,
  tree,
  turnip,
} from './cast.js';
import { cloud, furrow, night, village } from './country.js';

export const field = () => [
  sky(500, '#51608f', '#cf8590', '#f7b57c', '#fde2a0'),
  stars(20, 110),
  glow(190, 430, 330, '#fff0b8'),
  cut(dot(190, 420, 76, '#fff0c0')),
  cloud(170, 200, 1.2, '#f3b9a2'),
  cloud(820, 290, 1.1, '#fad0a4'),
  cloud(320, 330, 0.7, '#fde0b4'),
  village(480, '#8a7c8e', '#e8c9b0', '#99566a'),
  cut(hill(505, 9, '#8d9a68', 2)),
  cut(hill(545, 8, '#668660', 4)),
  at(520, 566, 1.24)(light(-5, 460, 80), agnes('asleep')),
  at(340, 574, 0.85)(sheep),
  at(700, 578, -0.95)(sheep),
  at(810, 556, 0.6)(sheep),
  cut(
    at(150, 560, 1, -7)(
      line('M0 -14V-84', '#6d4a3c', 4),
      shape('M3 -82Q30 -56 40 -26H3Z', CREAM),
      shape('M-58 -22H62Q48 8 26 8H-44Z', '#27606a'),
      line('M-54 -14H55', CREAM, 2.5),
    ),
  ),
  furrow(602, 0.66, '#6f5450', 1),
  furrow(642, 0.9, '#58404a', 3),
  furrow(690, 1.25, '#3d2e42', 2),
];

export const gallery = () => [
  night(700),
  moon(885, 105, 42),
  cloud(70, 500, 1.3, '#3d6187'),
  cloud(900, 540, 1.2, '#4c7a94'),
  village(665, '#1f3554', '#34506e', '#1a2848'),
  at(480, 1325, 3.05)(light(178, 220, 44), agnes('sad')),
  cut(box(170, 412, 620, 22, NAVY, 6)),
  at(245, 414, 1.2)(gran),
  at(345, 414, 1.2)(dilys),
  cut(
    times(18, (i) => line(`M${180 + i * 35.3} 414v-56`, NAVY, 4)),
    line('M180 357H780', NAVY, 8),
  ),
  at(735, 354, 1.35)(gull),
  line('M606 150l-20 -16M598 180l-26 -2M640 128l-6 -24', CREAM, 3),
];

export const walking = () => [
  night(540),
  moon(150, 130, 56),
  cloud(250, 190, 0.9, '#4a6892'),
  cloud(830, 350, 1.2, '#557f9c'),
  village(530, '#2d5068', '#5b7d90', '#263a5c'),
  cut(hill(570, 12, '#2f6468', 1)),
  cut(shape('M840 560Q700 590 800 630T620 720H800Q960 640 820 606Q770 586 862 560Z', '#93a9a2')),
  at(890, 610, -0.6)(sheep),
  at(160, 600, 0.6)(sheep),
  cut(hill(650, 12, '#22494f', 3)),
  at(490, 470, 1.06)(striding(560)),
  [
    [250, 560, -40],
    [205, 505, 30],
    [290, 480, 80],
  ].map(([x, y, turn]) => cut(at(x, y, 0.6, turn)(turnip(0, 0, 1)))),
  cut(scatter(26, [0, 690, 1000, 20], (x, y, k) => tuft(x, y, 36 + k * 40, '#142a3a'))),
];

const tussock = (x, y, size) =>
  cut(
    at(
      x,
      y,
      size,
    )(
      times(9, (i) => tuft(-84 + i * 21, -4, 34 + chance(i) * 26, '#5d8f5e')),
      shape('M-110 14Q-90 -22 0 -22T110 14Q0 30 -110 14Z', '#3f7358'),
    ),
  );

export const marsh = () => [
  night(420),
  moon(130, 130, 48),
  cut(scatter(34, [0, 410, 1000, 14], (x, y, k) => reed(x, y, 70 + k * 70, k * 16 - 8, '#2c5468'))),
  cut(hill(405, 4, '#3c7484')),
  cut(hill(490, 8, '#2f6076', 2)),
  cut(hill(600, 8, '#254a66', 4)),
  scatter(30, [0, 425, 1000, 260], (x, y, k) =>
    faint(0.4, line(`M${x} ${y}h${20 + k * 50}`, '#bfe0d8', 2.5)),
  ),
  cut(
    at(
      560,
      250,
      3.7,
      -10,
    )(
      box(-13, -120, 26, 80, '#66769a'),
      times(5, (i) => dot(0, -60 - i * 9, 1.8, '#aab4c8')),
      boot,
    ),
  ),
  line('M420 170q-14 30 0 60M394 180q-10 22 0 42M850 170q22 24 16 58', CREAM, 3),
  cut(line('M290 -10V250M246 330L290 250L334 330', '#d9bd8a', 3)),
  at(290, 384, 0.98)(dilys),
  cut(
    shape('M242 330H338L326 404H254Z', '#6c7b98'),
    box(237, 324, 106, 11, '#aab4c8', 5),
    line('M252 380H328', NAVY, 2),
  ),
  glow(356, 372, 130, GOLD),
  cut(
    line('M336 334q20 -6 20 20', NAVY, 2.5),
    box(345, 356, 22, 30, '#fff0b8', 5),
    box(342, 352, 28, 7, NAVY, 3),
    box(342, 384, 28, 5, NAVY),
  ),
  tussock(850, 470, 0.6),
  at(850, 466, 0.6)(frog(1)),
  tussock(640, 610, 1.6),
  at(600, 590, 1.45)(plover),
  cut(
    [700, 732, 716].map((x, i) =>
      at(x, 582 + (i > 1 ? 12 : 0))(
        oval(0, 0, 15, 20, '#d6c08e', i * 14 - 10),
        scatter(6, [-9, -12, 18, 24], (a, b) => dot(a, b, 2.2, '#6d4a3c')),
      ),
    ),
  ),
  cut(
    line('M790 612l6 -104', '#d9bd8a', 4),
    at(796, 514, 1.3, -70)(shape('M-7 0H7V36H-18Q-22 26 -7 24Z', RED), box(-7, 0, 14, 7, CREAM)),
  ),
  tussock(240, 640, 1.25),
  at(230, 630, 1.6)(frog(3)),
  cut(
    [10, 50, 88, 925, 965, 998].map((x, i) =>
      reed(x, 720, 280 + chance(i) * 130, chance(i + 4) * 16 - 8, '#14303f'),
    ),
  ),
  scatter(9, [80, 380, 860, 180], (x, y) => [glow(x, y, 16, GOLD), dot(x, y, 2, '#fff')]),
];

const ship = [
  box(-6, -56, 16, 30, RED),
  box(-6, -56, 16, 6, NAVY),
  box(-42, -34, 76, 18, CREAM, 3),
  shape('M-70 -20H78L60 8H-62Z', '#141c38'),
  times(7, (i) => dot(-48 + i * 16, -9, 2.6, GOLD)),
  faint(0.35, puff(-20, -72, 16, 6, CREAM, 6), puff(-62, -84, 20, 7, CREAM, 6)),
];

export const sea = () => [
  night(400),
  moon(640, 130, 54),
  cloud(740, 180, 1, '#4a6892'),
  cloud(440, 290, 0.8, '#4c7a94'),
  cut(waves(385, 26, '#35678a')),
  cut(
    shape('M820 404Q850 366 900 370T1020 350V404Z', '#182644'),
    line('M890 372V290', '#aab4c8', 4),
  ),
  glow(890, 284, 54, '#62f0a8'),
  box(884, 275, 12, 16, '#b8ffd8', 4),
  cut(at(680, 394, 0.9)(ship)),
  cut(waves(404, 40, '#2d5a80', 12)),
  cut(waves(450, 58, '#274d74', 30)),
  times(12, (i) =>
    faint(
      0.7,
      line(`M${610 - i * 3 + chance(i) * 30} ${424 + i * 10}h${24 + i * 5}`, '#f9efcf', 2.5),
    ),
  ),
  cut(waves(528, 76, '#3a7490', 8)),
  cut(shape('M-20 470Q130 440 300 530T620 720H-20Z', '#b9a488')),
  cut(shape('M-20 560Q200 540 420 720H-20Z', '#95836f')),
  leg([270, 556], [410, 478], [500, 580], -48),
  at(245, 566, 1.2, 4)(agnes('sad', false), at(-52, -298, 0.24)(gran), at(52, -298, 0.28)(dilys)),
  leg([285, 578], [385, 545], [450, 628], -44),
  cut(shape('M330 720Q370 650 450 640Q490 570 620 574T1020 580V720Z', '#d8ebe2')),
  cut(shape('M360 720Q392 666 462 654Q502 586 620 588T1020 594V720Z', '#4b8fa0')),
  scatter(14, [520, 615, 480, 74], (x, y) => line(`M${x} ${y}q12 9 24 0`, '#d8ebe2', 2.4)),
  cut(
    [20, 62, 104].map((x, i) => tuft(x, 484 + i * 2, 60, '#2c5458')),
    at(150, 650, 1, 20)(times(5, (i) => at(0, 0, 1, i * 72)(shape('M-7 0L0 -24L7 0Z', '#e0785a')))),
    oval(70, 630, 16, 10, CREAM),
    oval(240, 680, 11, 7, '#6c7b98'),
  ),
];

const wanderer = (x, y, trail, size) =>
  at(x, y, size)(
    `<path d="${trail}" fill="none" stroke="#ffd36b" opacity=".7" stroke-width="2.4" stroke-dasharray="0 8"/>`,
    glow(14, -16, 62, GOLD),
    line('M-3 -6l-2 7h3M4 -6l3 7h3M3 -24l11 2', NAVY, 2.6),
    shape('M-11 -6Q-10 -28 0 -29T10 -6Z', x % 20 ? RED : '#8fc4c4'),
    dot(1, -33, 6, x % 3 ? '#e8b48c' : '#a8683e'),
    dot(4, -33, 0.9, NAVY),
    shape('M-9 -35h3c0 -11 13 -11 13 -1h4Z', x % 20 ? NAVY : CREAM),
    box(11, -21, 7, 10, '#fff6d0', 2),
  );

export const lanterns = () => [
  night(290),
  village(290, '#25405e', '#46657e', '#1a2848'),
  cut(hill(335, 12, '#244a5e', 1)),
  cut(hill(410, 16, '#1f4456', 3)),
  cut(hill(500, 18, '#1b394e', 5)),
  cut(
    shape(
      'M420 296Q300 340 420 380T300 470T330 720H470Q280 540 440 480T470 366Q350 336 440 296Z',
      '#5f97ac',
    ),
  ),
  cut(
    [
      [60, 420],
      [110, 430],
      [560, 352],
      [600, 350],
      [640, 540],
      [30, 570],
      [690, 420],
    ].map(([x, y]) => tree(x, y, y / 520, '#132a40')),
  ),
  cut(cottage(130, 530, 1, '#6f8c9c', '#7a3f48')),
  cut(shape('M560 720Q700 570 1020 580V720Z', '#95836f')),
  at(850, 610, -1.2)(light(14, 800, 150)),
  at(850, 610, -1.2)(agnes('eager')),
  wanderer(465, 560, 'M-10 4q60 30 90 -6t-30 -20t60 -40', 1.45),
  wanderer(220, 440, 'M-10 2c-80 20 -80 -50 -30 -36s-40 50 -90 20', 1.1),
  wanderer(590, 440, 'M-10 2c-60 20 -70 -30 -20 -30s70 50 100 10', 1),
  wanderer(170, 610, 'M-10 2c-40 30 -120 20 -90 -6s20 40 -80 30', 1.3),
  wanderer(250, 345, 'M-10 2q-60 20 -80 -6t-70 6', 0.7),
  wanderer(510, 330, 'M10 2q60 20 80 -6t70 6', 0.6),
  [290, 326, 356].map((x, i) => at(x, 400 + i * 5, i === 1 ? -0.3 : 0.3)(sheep)),
  cut(
    times(7, (i) =>
      at(
        270 + 150 * Math.cos(i * 0.9),
        150 + 40 * Math.sin(i * 0.9),
        Math.sin(i * 0.9) > 0 ? -1 : 1,
      )(goose(0, 0, 0.62)),
    ),
  ),
];

export const morning = () => [
  sky(500, '#8fc4cc', '#d5e2cc', '#fbd9b4', '#f8b498'),
  glow(850, 440, 340, '#fff6cc'),
  at(850, 450)(times(7, (i) => faint(0.3, at(0, 0, 1, -170 + i * 24)(beam(600, 50, '#fffbe0'))))),
  cut(dot(850, 450, 70, '#ffe28c')),
  cloud(130, 270, 1.1, '#fff3df'),
  cloud(880, 260, 0.8, '#fff3df'),
  cut(times(7, (i) => goose(800 - Math.abs(i - 3) * 62, 118 + (i - 3) * 28, 0.8, '#fffaf0'))),
  village(480, '#8fae94', CREAM, RED),
  cut(hill(505, 9, '#a9bd72', 2)),
  cut(hill(550, 8, '#7fa562', 4)),
  at(
    390,
    580,
    1.27,
  )(
    agnes('glad', false),
    cut(
      [-62, -44, 40, 60].map((x) => line(`M${x} -10q-9 8 0 14t-2 16`, '#2f7560', 7)),
      sparkle(52, -40, 15, '#f6bd3b'),
    ),
  ),
  at(190, 590, 0.95)(sheep),
  at(90, 560, 0.6)(sheep),
  at(870, 600, -1)(sheep),
  furrow(632, 0.7, '#8a6650', 3),
  at(610, 652, 1.12)(gran),
  at(720, 652, 1.1)(dilys),
  furrow(700, 1.05, '#654a44', 2),
];

export const cover = () => [
  night(1000),
  moon(120, 500, 50),
  cloud(690, 760, 1.2, '#557f9c'),
  village(990, '#2d5068', '#5b7d90', '#263a5c'),
  cut(hill(1040, 12, '#2f6468', 1)),
  at(390, 872, 1.18)(striding(420)),
  at(715, 1085, -0.8)(sheep),
  furrow(1148, 0.75, '#3d3a4e', 3),
  furrow(1194, 1.05, '#262440', 2),
  cut(
    words('The', 400, 105, 60, CREAM, ITALIC),
    words('Lighthouse', 400, 215, 128, GOLD),
    words('in the Turnips', 400, 315, 84, CREAM, ITALIC),
  ),
];
