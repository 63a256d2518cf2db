import {
  around,
  at,
  both,
  box,
  chance,
  dot,
  eye,
  faint,
  filled,
  glow,
  inside,
  leaf,
  line,
  oval,
  puff,
  round,
  scatter,
  shape,
  times,
} from '../tools/draw.js';
import { DARK, GOLD, PAGE, SCARLET, volume } from './librarians.js';

// The first four borrowers, each about 600 wide and centred on its origin.

export const flame = (x, y, size, turn = 0) =>
  at(
    x,
    y,
    size / 100,
    turn,
  )(
    [
      ['#f0502a', 1],
      ['#ffa52e', 0.72],
      ['#ffeb96', 0.42],
    ].map(([colour, k]) =>
      at(
        0,
        0,
        k,
      )(
        shape(
          'M0 0C-44 0 -42 -40 -26 -62Q-22 -48 -14 -46C-20 -74 0 -84 8 -108C12 -80 36 -64 36 -34Q34 0 0 0Z',
          colour,
        ),
      ),
    ),
  );
export const crumpet = (x, y, turn = 0) =>
  at(
    x,
    y,
    1,
    turn,
  )(
    box(-38, -8, 76, 22, '#f3d79a', 10),
    oval(0, -8, 38, 12, '#dc9c48'),
    scatter(11, [-28, -15, 56, 13], (a, b) => oval(a, b, 2.8, 1.6, '#8a5222')),
  );
const toes = (x, y, turn, colour) =>
  at(
    x,
    y,
    1,
    turn,
  )(
    [-42, 0, 42].map((spread) =>
      at(0, 0, 1, spread)(line('M0 0V-30', colour, 13), dot(0, -33, 10, colour)),
    ),
  );

const SOOT = '#4a4468';
export const newt = [
  round(
    shape(
      'M-60 206C-330 240 -380 0 -270 -24C-206 -34 -186 40 -240 52C-222 24 -244 2 -266 14C-310 50 -240 140 -80 90Z',
      SOOT,
    ),
  ),
  [
    [-262, 130],
    [-206, 160],
    [-300, 74],
    [-150, 150],
  ].map(([x, y]) => oval(x, y, 15, 11, GOLD, x)),
  [
    [-104, -130, 90, -52],
    [-56, -176, 120, -26],
    [10, -190, 140, 0],
    [76, -172, 100, 28],
  ].map((tongue) => flame(...tongue)),
  round(
    filled(
      'M-80 -40C-180 80 -150 216 0 216S170 80 90 -40Z',
      SOOT,
      oval(12, 120, 92, 110, '#ff9a3c'),
      times(5, (i) => line(`M-68 ${62 + i * 30}q80 24 160 0`, '#e0702a', 3)),
    ),
  ),
  round(
    line('M-90 170L-110 206M110 170L136 204', SOOT, 50),
    toes(-116, 214, -60, SOOT),
    toes(142, 212, 60, SOOT),
  ),
  line('M170 130L262 -110M246 -116l14 -44M278 -104l18 -44M246 -116L278 -104', DARK, 7),
  crumpet(280, -160, 20),
  round(
    line('M100 20Q150 80 192 50', SOOT, 36),
    toes(190, 52, 60, SOOT),
    line('M-100 24Q-128 90 -60 92', '#5c567e', 36),
    toes(-60, 92, 90, '#5c567e'),
  ),
  round(both(dot(74, -150, 48, SOOT)), oval(0, -84, 152, 96, SOOT)),
  [
    [-122, -92, 15],
    [-96, -100, 6],
    [0, -156, 15],
    [20, -128, 7],
    [122, -100, 14],
    [-24, -126, 5],
  ].map((spot) => dot(...spot, GOLD)),
  [-74, 74].map((x) =>
    eye(x, -150, 34, { white: '#fff3b0', look: [-0.3, 0.3], lid: '#6c6490', slant: -x / 8 }),
  ),
  both(oval(16, -100, 4, 6, DARK), faint(0.5, oval(104, -62, 22, 13, '#f04a3a'))),
  shape('M-92 -58Q10 -30 96 -74Q70 -10 0 -14Q-60 -16 -92 -58Z', DARK),
  oval(14, -26, 34, 10, '#ff7a3c'),
  shape('M-84 0Q0 26 84 0L20 44L0 70L-20 44Z', PAGE),
  line('M-50 14L0 50L50 14', SCARLET, 4),
];

const FUR = '#fbc55a';
export const lionHead = [
  round(
    around(14, () =>
      shape('M-44 -130C-56 -190 -4 -190 6 -240C20 -200 62 -180 44 -130Z', '#e2601e'),
    ),
  ),
  round(
    at(
      0,
      0,
      0.86,
      13,
    )(
      around(14, () =>
        shape('M-48 -110C-56 -190 -4 -190 6 -236C20 -200 62 -180 48 -110Z', '#f59327'),
      ),
    ),
  ),
  both(dot(88, -88, 32, FUR), dot(88, -88, 17, '#d9772a')),
  round(
    shape(
      'M0 -118C90 -118 122 -50 116 16C110 90 60 126 0 126S-110 90 -116 16C-122 -50 -90 -118 0 -118Z',
      FUR,
    ),
  ),
  [-48, 48].map((x) => eye(x, -26, 23, { look: [0.5, 0.5], lid: '#e59a36' })),
  line('M-76 -62q24 -10 48 2M26 -72q26 -24 52 -4', '#a8501c', 7),
  oval(0, 90, 30, 24, PAGE),
  both(
    oval(32, 56, 42, 32, PAGE),
    [
      [30, 52],
      [46, 48],
      [42, 62],
    ].map(([x, y]) => dot(x, y, 2.4, '#a8501c')),
    line('M66 50q40 -14 74 -4M68 62q36 0 64 16', '#fffdf0', 2.6),
  ),
  shape('M-27 18Q0 8 27 18Q20 42 0 46Q-20 42 -27 18Z', '#7c3020'),
  line('M0 44V68M-44 76Q-16 88 0 68Q28 92 62 62', '#7c3020', 4.5),
];
export const lion = [
  line('M280 130C370 130 330 250 300 280', '#efae44', 20),
  leaf(308, 266, 86, 214, '#e2601e'),
  round(shape('M-160 180C-170 20 0 -10 140 20C280 0 330 120 296 180Z', FUR)),
  round(shape('M130 182Q110 150 160 142C130 50 290 40 296 140Q298 182 260 182Z', '#f5b84c')),
  line('M150 166v14M170 164v16', '#c9802a', 4),
  round(line('M-170 120V240', FUR, 66), oval(-170, 256, 42, 32, FUR)),
  line('M-184 262v22M-158 262v22', '#c9802a', 4),
  at(-90, -60)(lionHead),
  volume(20, 178, 1.15, 8, 'V'),
  round(oval(16, 116, 54, 32, FUR, 8)),
  line('M0 124v20M28 126v20', '#c9802a', 4),
];

const VELVET = '#666080';
const PINK = '#f2a09c';
const spade = [
  times(4, (i) =>
    at(0, 0, 1, i * 24 - 36)(round(shape('M-15 -40Q-16 -96 0 -128Q16 -96 15 -40Z', PAGE))),
  ),
  round(puff(0, -6, 54, 48, PINK, 7)),
  line('M-22 -10q22 -14 44 0M-14 10q14 -8 28 0', '#cf7478', 3),
];
export const mole = (cross) => [
  both(round(line('M130 0Q230 150 262 20', VELVET, 80))),
  round(
    filled(
      'M0 -230C130 -230 160 -110 176 -30C230 60 230 200 214 290H-214C-230 200 -230 60 -176 -30C-160 -110 -130 -230 0 -230Z',
      VELVET,
      scatter(70, [-200, -150, 400, 300], (x, y) =>
        line(`M${x} ${y}l${x / 50} 11`, '#827c9c', 2.4),
      ),
      both(
        shape('M0 170L110 20L200 10L250 300H0Z', '#a8473a'),
        line('M0 170L110 20M80 196h70', GOLD, 5),
      ),
      times(3, (i) => dot(0, 190 + i * 36, 9, GOLD)),
    ),
  ),
  volume(116, 160, 0.8, 12, 'IV'),
  shape('M72 186h92v30q-46 30 -92 0Z', '#8c362e'),
  both(at(268, 6, 1, 22)(spade)),
  round(oval(0, -24, 92, 72, '#a49cb4')),
  shape(
    cross
      ? 'M-52 22Q0 -10 52 22Q44 54 0 50Q-44 54 -52 22Z'
      : 'M-60 -4Q0 16 60 -4Q44 50 0 48Q-44 50 -60 -4Z',
    DARK,
  ),
  both(box(1, 6, 19, 30, PAGE, 4), line('M76 -44l96 -26M80 -28l104 0M76 -12l92 24', PAGE, 2.4)),
  round(oval(0, -54, 56, 42, '#f58a90')),
  both(
    oval(20, -48, 9, 13, '#94384e'),
    eye(62, -112, 15, { look: [-0.4, 0.2] }),
    line(cross ? 'M34 -122L96 -144' : 'M44 -140q24 -8 44 10', DARK, 11),
  ),
  oval(-18, -78, 16, 7, '#ffd0cc', -14),
  round(
    shape('M-134 -170C-130 -300 130 -300 134 -170Z', GOLD),
    box(-160, -182, 320, 24, '#e8a730', 12),
  ),
  glow(0, -222, 130, '#fff3b0'),
  dot(0, -222, 34, '#8a5a2a'),
  dot(0, -222, 26, '#fffbe0'),
];

const leaves = (count, area) =>
  scatter(count, area, (x, y, k, i) =>
    leaf(x, y, 15 + k * 13, chance(i) * 140 - 70, ['#8cc866', '#2f7444', '#6db458'][i % 3]),
  );
const privet = (green, lid, ...hat) => [
  round(puff(0, 0, 62, 56, green, 15)),
  leaves(18, [-48, -26, 90, 76]),
  round(shape('M40 -12Q90 -16 124 14L44 14ZM44 18L102 24Q70 44 40 32Z', '#f0b240')),
  eye(18, -10, 20, { look: [0.5, 0.4], lid: '#2f7444', slant: lid }),
  line('M-2 -16l-10 -5M1 -23l-8 -9', DARK, 3),
  times(7, (i) => dot(-42 + i * 12, 80 - (i - 3) ** 2 * 1.5, 7, PAGE)),
  at(-6, -44, 1, -10)(hat),
];
const BUSH = 'M-270 250C-310 60 -150 40 0 40S310 60 270 250Z';
export const hedge = [
  // The empty box widens the shading’s reach round a narrow neck.
  [
    'M-130 110C-260 40 -150 -30 -226 -90',
    'M130 110C260 40 150 -10 226 -70',
    'M0 100C-60 0 40 -80 -10 -170',
  ].map((neck, i) => [
    round(box(-70, 0, 140, 1, 'none'), line(neck, '#458f4c', 66)),
    scatter(9, [[-204, 178, -22][i], -40, 30, 100], (x, y, k) =>
      leaf(x, y, 20, k * 120 - 60, '#7cbc5e'),
    ),
  ]),
  round(puff(0, 170, 268, 112, '#4c9a50', 30)),
  inside(BUSH, leaves(190, [-260, 80, 520, 170])),
  scatter(11, [-230, 110, 460, 120], (x, y) =>
    at(x, y)(
      around(5, () => dot(0, -6, 4.4, PAGE)),
      dot(0, 0, 3, GOLD),
    ),
  ),
  at(
    -232,
    -110,
    -1,
    -8,
  )(
    privet(
      '#56a656',
      18,
      round(shape('M-52 4C-60 -80 56 -80 52 4Z', '#d8568a')),
      box(-60, -8, 120, 16, '#a83a6c', 8),
      puff(26, -18, 13, 13, PAGE, 6),
    ),
  ),
  at(
    232,
    -90,
    1,
    10,
  )(
    privet(
      '#56a656',
      -12,
      round(box(-38, -46, 76, 46, '#f3d27a', 8), oval(0, 0, 84, 13, '#f3d27a')),
      box(-38, -20, 76, 12, SCARLET),
      [-22, -6, -14].map((x, i) => dot(x, i > 1 ? -30 : -16, 9, '#e2454a')),
    ),
  ),
  at(
    -10,
    -206,
    1.08,
    -8,
  )(
    privet(
      '#62b05a',
      4,
      leaf(-16, -24, 84, -44, '#f7a8c4'),
      leaf(-10, -24, 76, -14, PAGE),
      round(shape('M-44 0L-36 -48H36L44 0Z', '#7a4aa8'), oval(0, 0, 64, 10, '#7a4aa8')),
    ),
  ),
  volume(0, 124, 1.05, -6, 'III'),
  oval(0, 192, 74, 26, '#7a5230'),
  scatter(26, [-84, 172, 140, 38], (x, y, k) =>
    line(`M${x} ${y}q16 ${k * 14} 34 ${k * 12 - 6}`, k > 0.5 ? '#c79a58' : '#5a3a22', 3),
  ),
];
