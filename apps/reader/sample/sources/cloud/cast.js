// Figures in pen and flat colour. They take their outline from `inked`.
import {
  around,
  at,
  both,
  box,
  dot,
  drop,
  eye,
  faint,
  filled,
  group,
  line,
  oval,
  plain,
  puff,
  shape,
  times,
  words,
} from '../tools/draw.js';

export const INK = '#33303f';
export const PAPER = '#fbf2dc';
export const MUSTARD = '#eab543';
export const CORAL = '#e2654c';
export const TEAL = '#3f8a86';
export const MINT = '#b5d6c0';
export const BLUE = '#a9d3ec';
export const WOOD = '#c58f5a';
const FUR = '#8b8c9b';

export const inked = group(`stroke="${INK}" stroke-width="2.4"`);
export const pen = (d, width = 2.4) => line(d, INK, width);
export const limb = (d, colour, width) => [pen(d, width + 4.8), line(d, colour, width)];

const EYES = {
  stern: [both(eye(30, -6, 15, { lid: '#d9d6dc', look: [0, 0.3] })), pen('M-9 66h18')],
  fond: [both(dot(30, -6, 15, '#fff'), pen('M22 -7q8 9 16 0', 3)), pen('M-10 64q10 8 20 0')],
  sad: [
    both(eye(30, -6, 15, { lid: '#d9d6dc', slant: 22, look: [0, 0.8] })),
    pen('M-9 68q9 -6 18 0'),
  ],
  glad: [
    both(dot(30, -6, 15, '#fff'), pen('M22 -2q8 -12 16 0', 3)),
    shape('M-13 61q13 4 26 0q-3 18 -13 18t-13 -18', CORAL),
  ],
  amazed: [[-30, 30].map((x) => eye(x, -6, 15, { look: [0.4, -0.9] })), oval(0, 68, 5, 6, INK)],
};

export const badger = (mood, ...arms) => [
  both(shape('M8 -80H58L52 -14H12Z', '#4c5a78'), shape('M10 -16H52Q80 -14 80 0H10Z', INK)),
  shape('M-44 -224C-86 -190 -92 -100 -66 -66Q0 -50 66 -66C92 -100 86 -190 44 -224Z', '#fff'),
  both(
    filled(
      'M0 -160L34 -222L50 -218Q52 -170 80 -150Q84 -96 68 -68L16 -52L0 -68Z',
      MUSTARD,
      faint(
        0.4,
        times(9, (i) => [line(`M${i * 14} -230v190M0 ${-200 + i * 18}h90`, '#b57620', 1.6)]),
      ),
    ),
    pen('M30 -112h28'),
  ),
  times(3, (i) => dot(0, -140 + i * 26, 4.4, TEAL)),
  line('M2 -114q20 26 42 4', PAPER, 3),
  arms.map(([d, x, y]) => [limb(d, '#fff', 25), dot(x, y, 15, '#565666')]),
  both(shape('M0 -192L24 -204V-180Z', CORAL)),
  dot(0, -192, 6, CORAL),
  at(0, -282)(
    both(dot(54, -50, 19, '#fff'), dot(54, -49, 10, INK)),
    filled(
      'M0 -64C50 -64 74 -24 82 18L72 18L76 32Q50 44 26 68Q0 92 -26 68Q-50 44 -76 32L-72 18L-82 18C-74 -24 -50 -64 0 -64Z',
      '#fffdf6',
      both(shape('M14 -70Q14 0 9 40Q40 34 54 6Q62 -26 48 -70Z', '#484656')),
    ),
    shape('M-15 40Q0 33 15 40Q15 55 0 57Q-15 55 -15 40Z', INK),
    plain(oval(-5, 42, 4, 2, FUR)),
    EYES[mood],
    both(line('M13 -6a17 17 0 1 0 34 0a17 17 0 1 0 -34 0q-6 -6 -13 -6', MUSTARD, 3.4)),
  ),
];

export const mouse = (...arms) => [
  line('M-20 -50C-70 -30 -90 -70 -70 -96', INK, 3.4),
  both(limb('M12 -50V-26', '#cdb4a0', 6), shape('M3 -30H21V-12Q36 -12 36 0H3Z', CORAL)),
  arms.map(([d, x, y]) => [limb(d, TEAL, 11), dot(x, y, 7, '#f3b6a8')]),
  filled(
    'M-15 -116H15L38 -48Q0 -36 -38 -48Z',
    TEAL,
    plain(times(16, (i) => dot(-34 + ((i * 23) % 70), -104 + i * 4, 2.8, PAPER))),
  ),
  [
    [-30, -178],
    [22, -186],
  ].map(([x, y]) => [dot(x, y, 26, '#cdb4a0'), plain(dot(x, y, 17, '#f3b6a8'))]),
  shape('M-32 -142C-32 -180 16 -182 30 -158L54 -146Q36 -110 0 -110Q-32 -112 -32 -142Z', '#cdb4a0'),
  plain(dot(-8, -132, 8, '#f3a898')),
  dot(55, -147, 5, CORAL),
  dot(2, -150, 3, INK),
  dot(22, -154, 3, INK),
  pen('M10 -132q12 9 22 -3'),
  pen('M40 -138l24 8M38 -135l18 16', 1.3),
  shape('M-20 -116Q0 -106 20 -116L18 -104Q0 -96 -10 -102L-20 -80L-30 -86Z', MUSTARD),
];

const CLOUD_FACES = {
  shy: [both(oval(22, 0, 4, 6, INK), pen('M15 -17q7 5 14 5', 2)), pen('M-6 18q6 -6 12 0')],
  asleep: [both(pen('M14 2q9 9 18 0')), oval(0, 18, 3, 4, INK)],
  glad: [both(pen('M14 3q9 -13 18 0')), shape('M-11 11h22q-1 16 -11 16t-11 -16', CORAL)],
};
export const cloud = (mood, fill) => [
  puff(0, 0, 80, 42, fill, 9),
  line('M-72 4q-2 -12 8 -16M50 -22q12 0 15 12M-40 -26q6 -11 18 -9', '#7fb2d2', 2.2),
  plain(both(oval(40, 14, 10, 7, '#f5b9ae'))),
  CLOUD_FACES[mood],
];
export const tag = at(
  0,
  0,
  1,
  -12,
)(
  pen('M0 0v18', 1.6),
  shape('M0 14L19 26V54H-19V26Z', MUSTARD),
  words('412', 0, 46, 20, INK, 'font-weight="700" style="font-feature-settings:\'lnum\'"'),
);
export const rain = (x, y, across, rows, step = 36) =>
  times(across * rows, (i) => {
    const row = Math.floor(i / across);
    return drop(
      x + ((i % across) + (row % 2) / 2) * step,
      y + row * step + ((i * 7) % 13),
      7,
      '#7fbde2',
    );
  });

export const geranium = (wilting) => [
  [
    [-38, -112],
    [2, -142],
    [40, -108],
  ].map(([x, y]) =>
    wilting
      ? [
          line(`M0 -44Q${x * 0.6} ${y - 30} ${x * 1.3 + 14} ${y + 34}`, '#5f7f56', 4),
          puff(x * 1.3 + 14, y + 42, 8, 9, '#b9756a', 6),
        ]
      : [
          line(`M0 -44Q${x * 0.2} -80 ${x} ${y}`, TEAL, 4),
          at(x, y)(
            around(5, () => dot(0, -13, 10, CORAL)),
            dot(0, 0, 7, MUSTARD),
          ),
        ],
  ),
  [-28, 28, 0].map((x) =>
    puff(
      x,
      wilting ? -48 : -62 - (x ? 0 : 12),
      15,
      wilting ? 7 : 11,
      wilting ? '#9aa575' : '#78ac72',
      7,
    ),
  ),
  shape('M-26 -40H26L19 0H-19Z', '#d9825a'),
  box(-31, -48, 62, 13, '#d9825a', 3),
];
export const hat = (x, y, colour, size = 1) =>
  at(x, y, size)(
    shape('M-24 -6C-26 -52 26 -52 24 -6Z', colour),
    box(-24, -17, 48, 10, PAPER),
    box(-37, -7, 74, 7, colour, 4),
  );
export const suitcase = (x, y, colour, size = 1) =>
  at(x, y, size)(
    pen('M-12 -54v-11h24v11', 4),
    box(-42, -54, 84, 54, colour, 7),
    box(-28, -54, 8, 54, PAPER),
    box(20, -54, 8, 54, PAPER),
    dot(0, -26, 9, PAPER),
  );
export const brolly = (x, y, turn, colour) =>
  at(
    x,
    y,
    1,
    turn,
  )(
    pen('M0 0V-170q0 -18 13 -18t13 16', 5),
    shape('M0 0L-17 -128L-6 -122L0 -132L7 -122L17 -128Z', colour),
  );
export const umbrella = [
  pen('M0 -250V84q0 20 -14 20t-14 -16', 5),
  filled(
    'M-150 -150C-140 -270 140 -270 150 -150Q112 -176 75 -150Q38 -176 0 -150Q-38 -176 -75 -150Q-112 -176 -150 -150Z',
    CORAL,
    shape('M0 -242Q-70 -220 -75 -140H0Z', PAPER),
    shape('M0 -242Q70 -220 75 -140H170V-250Z', PAPER),
  ),
];
export const kettle = [
  pen('M-28 -58C-34 -112 34 -112 28 -58', 6),
  shape('M-36 -20Q-66 -26 -72 -66H-58Q-52 -46 -34 -44Z', TEAL),
  shape('M-44 0C-54 -84 54 -84 44 0Z', TEAL),
  dot(0, -68, 6, MUSTARD),
  plain(times(4, (i) => dot(-27 + i * 18, -24, 4.5, PAPER))),
];
export const cup = [
  pen('M18 -28c22 -2 20 20 -2 20', 4),
  shape('M-22 -36H22Q22 -4 10 -4H-10Q-22 -4 -22 -36Z', '#fff'),
  line('M-19 -26H19', CORAL, 4),
  box(-30, -5, 60, 5, '#fff', 3),
];
export const stamp = [
  box(-6, -40, 12, 26, WOOD),
  dot(0, -46, 13, CORAL),
  box(-24, -16, 48, 16, TEAL, 3),
];
export const horn = [
  limb('M-10 -14a24 24 0 1 1 22 -2M-30 -62l20 4', MUSTARD, 6),
  shape('M6 -20Q30 -26 36 -56L58 -12Q30 -4 6 -10Z', MUSTARD),
  oval(47, -34, 7, 25, '#b57620', -26),
];
export const bottle = [
  box(-8, -82, 16, 18, PAPER, 3),
  box(-25, -68, 50, 68, CORAL, 15),
  pen('M-13 -48l26 -6M-13 -34l26 -6M-13 -20l26 -6', 1.6),
];

export const clock = (x, y, r) =>
  at(x, y, r / 40)(
    dot(0, 0, 40, CORAL),
    dot(0, 0, 32, PAPER),
    around(12, () => pen('M0 -27v4', 1.6)),
    pen('M0 -22V0L14 8', 3.4),
  );

/** A half-timbered house, 180 wide, standing on its origin. */
export const house = (wall, roof, height, pane = BLUE) => [
  box(34, -height - 96, 22, 70, PAPER),
  box(-90, -height, 180, height, wall),
  line(
    `M-88 -122H88M-30 -122V${-height}M30 -122V${-height}M-30 -122L30 ${-height}M30 -122L-30 ${-height}`,
    '#7a5240',
    6,
  ),
  filled(
    `M-104 ${-height}L0 ${-height - 124}L104 ${-height}Z`,
    roof,
    faint(
      0.35,
      times(6, (i) =>
        pen(`M${-110 - (i % 2) * 10} ${-height - 18 - i * 17}${'q10 14 20 0'.repeat(12)}`, 1.5),
      ),
    ),
  ),
  dot(0, -height - 48, 14, pane),
  both(
    box(42, -height + 24, 36, 46, pane),
    pen(`M60 ${-height + 24}v46m-18 -24h36`, 1.8),
    puff(60, -height + 70, 17, 4, CORAL, 7),
  ),
  shape('M-68 0V-66a25 25 0 0 1 50 0V0Z', roof),
  dot(-28, -38, 2.5, MUSTARD),
  box(8, -88, 62, 52, pane),
  pen('M39 -88v52M8 -62h62', 1.8),
];
