import {
  at,
  both,
  box,
  dot,
  eye,
  filled,
  line,
  oval,
  puff,
  round,
  shape,
  times,
  words,
} from '../tools/draw.js';

export const DARK = '#2a1c3a';
export const GOLD = '#f7c548';
export const PAGE = '#fff4d8';
export const SCARLET = '#c9373c';
const SKIN = '#b9764c';
const HAIR = '#3a2130';

export const volume = (x, y, size, turn, number) =>
  at(x, y, size, turn)(
    box(-36, -46, 80, 98, '#7c1f30', 5),
    box(-34, -44, 74, 92, PAGE, 3),
    box(-42, -50, 78, 96, SCARLET, 5),
    box(-42, -50, 11, 96, '#962738', 4),
    line('M-24 -41H28V37H-24Z', GOLD, 1.6),
    oval(2, -15, 12, 16, PAGE),
    words(number, 2, 27, 24, GOLD),
  );

const openBook = [
  both(
    shape('M0 -22L58 -38L62 -34V34L0 46Z', SCARLET),
    shape('M0 -22Q24 -50 54 -44L58 -38Z', PAGE),
  ),
  line('M0 -20V44', '#7c1f30', 5),
  oval(32, 4, 10, 14, PAGE),
];

const stamp = [
  round(shape('M-10 -50L-14 -84C-44 -130 44 -130 14 -84L10 -50Z', SCARLET)),
  round(box(-46, -54, 92, 48, GOLD, 8)),
  box(-52, -10, 104, 12, DARK, 4),
  dot(0, -30, 20, '#a86a22'),
  ['#58b6e8', '#5cb85c', '#7a4a2a', '#ffe066', '#fff', '#ff6b3a', '#b08cff', '#ff9cc0'].map(
    (colour, i) => at(0, -30, 1, i * 45)(dot(0, -13, 4.4, colour)),
  ),
];

const head = [
  round(both(puff(44, -236, 21, 21, HAIR, 8)), dot(0, -204, 45, HAIR)),
  both(dot(39, -192, 8, SKIN), oval(32, -228, 5, 12, GOLD, -40)),
  shape('M-38 -204Q-10 -206 6 -226Q18 -208 38 -204C44 -142 -44 -142 -38 -204Z', SKIN),
  [-15, 15].map((x) => eye(x, -194, 8.5, { look: [0.5, 0] })),
  both(oval(25, -179, 7, 4.5, '#d0684c')),
  line('M-3 -183q3 3 6 0', '#8a4e30', 2),
  shape('M-10 -175q10 3 20 0q-3 10 -10 10t-10 -10', '#fff'),
];
const coat = [
  round(shape('M-22 -160H22Q44 -110 50 -60Q0 -46 -50 -60Q-44 -110 -22 -160Z', '#2f9a96')),
  both(shape('M0 -152L24 -162Q30 -138 10 -138Z', PAGE)),
  times(3, (i) => dot(0, -126 + i * 22, 3.4, GOLD)),
];

export const marnie = [
  both(
    line('M16 -60V-16', GOLD, 14),
    line('M11 -40h10M11 -30h10', SCARLET, 4),
    shape('M7 -20H25Q46 -14 44 0H7Z', DARK),
  ),
  line('M24 -144Q70 -128 92 -164', '#278682', 17),
  at(126, -232, 0.9, 206)(stamp),
  dot(95, -170, 12, SKIN),
  coat,
  line('M20 -154L-40 -88', '#7a4a2a', 6),
  round(box(-72, -98, 54, 44, '#c07f3e', 8)),
  line('M-70 -82Q-45 -68 -20 -82', '#7a4a2a', 2.5),
  line('M-26 -144Q-58 -126 -50 -104', '#278682', 17),
  dot(-48, -98, 10, SKIN),
  head,
];

export const marnieReading = [
  coat,
  both(
    line('M20 -56L36 -22', GOLD, 15),
    oval(42, -16, 12, 19, DARK, 24),
    line('M26 -144Q62 -120 54 -104', '#278682', 17),
  ),
  head,
  at(0, -102, 0.9)(openBook),
  both(dot(55, -100, 9, SKIN)),
];

export const thrupp = (sitting) => [
  !sitting && [
    line('M-12 -50V-4M16 -50V-4', '#ee8434', 7),
    [-16, 12].map((x) => shape(`M${x} -9L${x + 36} 0H${x - 3}Z`, '#ee8434')),
  ],
  round(
    shape(
      'M-92 -128Q-50 -104 -4 -122Q14 -140 8 -204C4 -256 62 -256 60 -214Q56 -196 44 -190Q44 -150 60 -118C80 -30 -76 -10 -92 -128Z',
      '#fffaf0',
    ),
  ),
  line('M-58 -96Q-36 -54 14 -76M-44 -94Q-26 -74 -2 -84', '#cfc4cc', 3),
  filled(
    'M4 -146Q26 -134 50 -146L66 -104Q46 -96 34 -108Q-2 -76 -34 -114Z',
    '#8a4a9c',
    line('M-30 -120Q0 -92 30 -120M40 -118l26 4', '#c79ad2', 3),
  ),
  dot(40, -128, 6, GOLD),
  shape('M54 -226L98 -208Q76 -198 52 -202Z', '#ee8434'),
  line('M56 -209L90 -207', '#b4561e', 1.6),
  eye(40, -222, 8, { look: [0.6, 0.2], lid: '#ddd2da' }),
  line('M36 -214a13 13 0 0 0 26 0ZM36 -214Q6 -190 20 -160', '#a8741c', 2.2),
  shape('M12 -240C8 -272 52 -274 52 -244Z', '#8a4a9c'),
  line('M4 -238L60 -245', '#5e2e70', 6),
  dot(16, -250, 6, GOLD),
];
