import {
  at,
  both,
  box,
  dot,
  eye,
  faint,
  filled,
  glow,
  leaf,
  line,
  oval,
  puff,
  round,
  shape,
  times,
} from '../tools/draw.js';
import { flame } from './day-borrowers.js';
import { DARK, GOLD, PAGE, SCARLET, volume } from './librarians.js';

// The ghost and the dragon, each centred on its origin.
const MIST = '#a9ead8';
export const admiral = [
  glow(0, 0, 400, '#6fe8c8'),
  faint(
    0.9,
    round(
      shape(
        'M-140 -80C-220 40 -190 190 -70 240C20 280 110 250 150 290C190 300 250 270 256 220C210 250 170 220 168 170C210 80 190 -10 140 -80Z',
        MIST,
      ),
    ),
  ),
  round(
    line('M-150 30Q-250 20 -246 -70', '#4f9aa8', 56),
    leaf(-250, -70, 120, 44, MIST),
    line('M150 30Q220 60 236 110', '#4f9aa8', 56),
    leaf(232, 100, 90, 160, MIST),
  ),
  round(
    shape('M-150 -40Q-200 60 -168 170Q-80 200 0 150Q80 200 178 160Q200 60 150 -40Z', '#4f9aa8'),
  ),
  shape('M-60 0H60L34 164L0 150L-34 164Z', '#d6f8ea'),
  both(
    line('M64 10L38 162', GOLD, 5),
    times(3, (i) => dot(80 - i * 6, 76 + i * 34, 8, GOLD)),
    times(6, (i) => line(`M${128 + i * 12} ${-18 + i * 4}l4 30`, '#e0a838', 7)),
    oval(156, -18, 44, 16, GOLD, 18),
  ),
  box(-134, 60, 22, 30, SCARLET),
  dot(-123, 98, 15, GOLD),
  round(oval(0, -88, 132, 112, MIST)),
  both(round(shape('M26 -30Q24 70 50 126Q72 50 66 -30Z', '#fffdf0'))),
  oval(0, -6, 24, 16, '#1f4a5a'),
  round(both(puff(50, -50, 56, 32, '#e6fff4', 11))),
  both(
    times(5, (i) => line(`M${22 + i * 17} -56q6 14 4 28`, '#8cc8bc', 2.6)),
    line('M26 -146q28 -20 62 -2', '#fff', 13),
  ),
  shape('M-26 -92Q0 -102 26 -92Q18 -68 0 -66Q-18 -68 -26 -92Z', '#1f4a5a'),
  eye(-52, -118, 17, { look: [0.2, 0.2] }),
  eye(54, -118, 23, { look: [-0.2, 0.2] }),
  line('M28 -118a26 26 0 1 0 52 0a26 26 0 1 0 -52 0M80 -116Q130 -70 112 10', GOLD, 4),
  volume(112, -196, 0.7, 62, 'II'),
  at(-6, -172, 1, -6)(
    round(
      shape('M-200 14Q-130 -10 -96 -76Q0 -160 96 -76Q130 -10 200 14Q0 -24 -200 14Z', '#2c5a7c'),
    ),
    line('M-190 10Q-126 -14 -92 -72Q0 -152 92 -72Q126 -14 190 10', GOLD, 6),
    dot(0, -62, 22, PAGE),
    dot(0, -62, 12, SCARLET),
    line('M-130 -14q-14 20 0 36t-4 40M-112 -20q10 20 0 40', '#4a9a58', 8),
  ),
];
export const anchor = [
  times(3, (i) => line(`M0 ${-112 - i * 24}a8 14 0 1 0 0.1 0`, '#8aa4b4', 5)),
  round(
    line(
      'M0 -60V90M-42 -34H42M-74 30Q-60 96 0 96T74 30M-16 -76a16 16 0 1 0 32 0a16 16 0 1 0 -32 0',
      '#7590a4',
      17,
    ),
    both(shape('M54 44L82 6L96 52Z', '#7590a4')),
  ),
];

const SCALE = '#4c4aa0';
export const bolt = (x, y, size, turn) =>
  at(
    x,
    y,
    size,
    turn,
  )(
    glow(0, -70, 100, '#ffe97a'),
    shape(
      'M-16 0L-30 -64L-6 -58L-20 -112L2 -104L10 -170L28 -82L8 -88L22 -36L2 -42L16 0Z',
      '#ffe970',
    ),
  );
export const dragonHead = (mood) => [
  both(
    bolt(66, -84, 0.95, 22),
    round(shape('M90 -50L196 -92L166 -40L206 -22L160 0L180 36L100 30Z', '#7a4ab0')),
  ),
  round(
    shape(
      'M0 -112C80 -112 124 -60 118 10Q112 50 92 70H-92Q-112 50 -118 10C-124 -60 -80 -112 0 -112Z',
      SCALE,
    ),
  ),
  times(3, (i) =>
    line(`M${-30 + i * 8} ${-88 + i * 15}q${30 - i * 8} -10 ${60 - i * 16} 0`, '#7775c8', 4),
  ),
  shape('M-30 150L-16 206L-4 176L8 216L18 178L32 150Z', '#d6d4f0'),
  round(oval(0, 124, 84, 44, '#3e3c8a')),
  shape('M-86 110Q0 170 86 110Z', '#ff8a34'),
  both(shape('M46 116L58 152L70 110ZM14 120L21 142L30 120Z', PAGE)),
  round(
    shape(
      'M-50 0Q0 -20 50 0C120 30 124 118 70 122Q0 132 -70 122C-124 118 -120 30 -50 0Z',
      '#605eb8',
    ),
  ),
  both(glow(46, 66, 56, '#ff8a34'), oval(46, 68, 16, 12, DARK, -25), flame(48, 74, 50, 38)),
  both(
    glow(60, -26, 70, '#ffd84a'),
    eye(60, -26, 29, { white: '#ffdf66', look: [-0.3, 0.6], lid: '#393884', slant: mood }),
    at(60, -26, 1, mood)(line('M-34 -34Q4 -48 46 -34', '#d6d4f0', 11)),
    line('M20 -10a40 36 0 0 0 80 0ZM0 -14q10 -6 20 4', '#f0c860', 3.5),
  ),
];
export const wing = round(
  filled(
    'M60 60C100 -120 200 -250 330 -300C440 -220 490 -100 480 30Q430 -20 380 50Q320 0 270 80Q200 30 150 120Z',
    '#472a78',
    line(
      'M330 -300Q400 -120 380 50M330 -300Q310 -100 270 80M330 -300Q200 -100 150 120',
      '#6f55b0',
      8,
    ),
  ),
  line('M60 60C100 -120 200 -250 330 -300C440 -220 490 -100 480 30', SCALE, 17),
);
const BODY = 'M-110 -80C-250 0 -290 170 -250 290H250C290 170 250 0 110 -80Z';
export const dragon = [
  both(wing),
  round(
    filled(
      BODY,
      '#3e3c8a',
      times(11, (i) =>
        line(`M${-300 - (i % 2) * 20} ${-40 + i * 30}${'q20 30 40 0'.repeat(16)}`, '#5856a8', 3),
      ),
      oval(0, 200, 130, 200, '#7a68b8'),
      times(6, (i) => line(`M-126 ${110 + i * 34}q126 36 252 0`, '#5a4a9c', 4)),
    ),
  ),
  times(8, (i) => leaf(-250 + i * 76, 316 - (i - 3.2) ** 2 * 3.4, 62, -14, '#9a5ac8')),
  round(
    shape(
      'M240 160C440 220 360 370 0 366C-220 366 -380 320 -386 200C-330 300 -160 296 0 296S300 270 240 240Z',
      SCALE,
    ),
  ),
  leaf(-378, 236, 100, -14, '#9a5ac8'),
  glow(0, 226, 170, '#ffcf7a'),
  volume(0, 228, 0.85, -4, 'I'),
  both(
    round(line('M200 60Q250 200 120 226', SCALE, 66)),
    times(3, (i) => leaf(98, 204 + i * 22, 56, -84 - i * 6, PAGE)),
  ),
  at(0, -110, 1.12)(dragonHead(-14)),
];
