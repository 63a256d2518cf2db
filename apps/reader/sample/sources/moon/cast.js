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

export const INK = '#2a2140';
export const MILK = '#fdf3cf';
export const RED = '#d8473f';
const COAT = '#f4b92e';
const SKIN = '#b9774e';

const MOUTHS = {
  cross: line('M-11 24Q0 16 11 24', INK, 2.6),
  calm: line('M-10 20Q2 26 12 18', INK, 2.6),
  glad: shape('M-15 15Q0 19 15 15Q12 33 0 33Q-12 33 -15 15Z', '#8a3b4a'),
  asleep: oval(0, 23, 4.5, 5.5, '#8a3b4a'),
};

/** Her radius is 50. */
export const moon = (mood = 'calm', { look = [0, 0], halo = 210 } = {}) => [
  halo > 0 && glow(0, 0, halo, '#fff0bd'),
  filled(
    'M-50 0A50 50 0 1 1 50 0A50 50 0 1 1 -50 0Z',
    '#f0dca4',
    dot(-6, -6, 50, MILK),
    [
      [-26, -32, 7],
      [30, -26, 5],
      [14, -39, 3],
      [-38, 20, 4],
    ].map((crater) => dot(...crater, '#eedba6')),
  ),
  both(faint(0.55, oval(29, 12, 9, 6, '#f2a58e'))),
  mood === 'asleep' || mood === 'glad'
    ? both(line(mood === 'glad' ? 'M9 -2Q17 -12 25 -2' : 'M9 -4Q17 4 25 -4', INK, 2.8))
    : [-17, 17].map((x) =>
        eye(x, -5, 9, { look, white: '#fff', lid: '#ecd596', slant: mood === 'cross' ? -x : 0 }),
      ),
  line('M0 2Q6 10 -1 11', '#c9a566', 2.2),
  MOUTHS[mood],
];

/** Worn on the Moon. */
export const sock = () =>
  filled(
    'M-47 -22Q-40 -70 10 -72Q70 -72 86 -10Q92 30 90 58L112 66Q124 84 100 88L68 82Q58 76 62 56Q64 0 44 -26Q0 -42 -47 -22Z',
    '#f6ead2',
    times(9, (i) => at(30, 20, 1, i * 24 - 62)(shape('M0 0L-11 -140H11Z', '#3f9a94'))),
    dot(108, 80, 18, RED),
  );

const arm = (side, [x, y]) =>
  line(
    `M${side * 26} -150Q${(side * 44 + x) / 2 + side * (y < -240 ? 36 : 10)} ${(y - 140) / 2 + 10} ${x} ${y}`,
    '#dfa01c',
    21,
  );

/** Stands on the origin, 250 high. `holding` is drawn behind the hands. */
export const child = ({
  hands = [
    [-48, -88],
    [48, -88],
  ],
  look = [0.6, 0],
  isGlad = false,
  holding,
} = {}) => [
  both(
    box(7, -76, 20, 46, '#cfe0ee'),
    line('M13 -74V-36M21 -74V-36', '#6f95c4', 2.5),
    shape('M5 -40H29V-16Q46 -14 46 0H5Z', RED),
  ),
  round(shape('M-26 -166Q0 -176 26 -166Q46 -120 52 -66Q0 -54 -52 -66Q-46 -120 -26 -166Z', COAT)),
  line('M2 -160V-62', '#c98c14', 2),
  times(3, (i) => dot(10, -140 + i * 26, 3.5, INK)),
  puff(0, -214, 44, 38, '#2b1a22', 11),
  both(dot(35, -196, 7, SKIN)),
  oval(0, -198, 34, 33, SKIN),
  puff(0, -230, 30, 10, '#2b1a22', 9),
  [-13, 13].map((x) => eye(x + look[0] * 4, -201, 7.5, { look })),
  both(faint(0.5, dot(22, -187, 6, '#d9604f'))),
  at(
    look[0] * 4,
    0,
  )(
    isGlad
      ? shape('M-10 -186H10Q8 -173 0 -173Q-8 -173 -10 -186Z', '#5a1f2a')
      : line('M-7 -182Q0 -177 7 -182', '#5a1f2a', 2.4),
  ),
  arm(-1, hands[0]),
  arm(1, hands[1]),
  holding,
  hands.map(([x, y]) => dot(x, y, 11, SKIN)),
];

export const carrying = (mood, look = [0.6, 0]) =>
  child({
    look,
    hands: [
      [18, -90],
      [102, -96],
    ],
    holding: at(62, -122, 0.92)(moon(mood, { look })),
  });

/** Held at the origin. */
export const umbrella = (isOpen) => [
  line('M0 0V-215', '#5b3a2c', 6),
  oval(4, 12, 13, 10, '#f6ead2'),
  shape('M14 8L32 14L14 19Z', '#ee9a2e'),
  dot(7, 9, 2, INK),
  isOpen
    ? [
        round(
          shape(
            'M-150 -110Q-130 -205 0 -205Q130 -205 150 -110Q112 -134 75 -110Q38 -134 0 -110Q-38 -134 -75 -110Q-112 -134 -150 -110Z',
            RED,
          ),
        ),
        both(line('M0 -205Q62 -180 75 -112', '#9e2b33', 2.5)),
        line('M0 -205V-112', '#9e2b33', 2.5),
      ]
    : [
        round(shape('M0 -205Q22 -110 28 -36L12 -46L0 -32L-12 -46L-28 -36Q-22 -110 0 -205Z', RED)),
        line('M-20 -84L21 -92', '#f6ead2', 5),
      ],
];

/** Faces left, 400 high. */
export const heron = () => [
  line('M0 0V-150M14 -150L52 -104L4 -92', '#d9a04a', 7),
  line('M-34 -200C-84 -250 10 -290 -26 -350', '#dfe6ee', 26),
  round(
    shape(
      'M-52 -205Q-10 -250 50 -205Q90 -170 118 -112Q40 -124 -10 -142Q-60 -160 -52 -205Z',
      '#9fb0c8',
    ),
  ),
  shape('M-14 -204Q50 -214 100 -126Q20 -136 -14 -204Z', '#6f82a4'),
  times(3, (i) => leaf(-48 + i * 7, -205, 56, 190 - i * 10, '#dfe6ee')),
  shape('M-50 -366L-146 -330L-46 -344Z', '#eeb044'),
  oval(-32, -356, 27, 20, '#eef2f6'),
  line('M-12 -362Q24 -364 40 -336', INK, 4),
  eye(-38, -356, 8, { look: [-0.6, 0.6], lid: '#c3cedd' }),
  shape('M-56 -370L-60 -394Q-30 -406 -2 -390L-8 -368Z', '#27407a'),
  line('M-72 -368L-10 -370', INK, 6),
  dot(-42, -384, 4.5, COAT),
];

export const boat = () => [
  round(shape('M-220 -52Q0 -22 220 -52Q190 34 130 38H-130Q-190 34 -220 -52Z', '#b5573c')),
  line('M-216 -48Q0 -18 216 -48', '#f0d9ac', 9),
  line('M-186 0Q0 18 186 0', '#7d3528', 3),
];

/** Faces left, 600 long. */
export const pike = ({ isLit = false, isKind = false } = {}) => [
  shape('M230 0L340 -84Q312 0 340 80Z', '#b9683a'),
  shape('M110 -66Q160 -140 214 -96L200 -30Z', '#b9683a'),
  round(
    filled(
      'M-290 -18Q-200 -52 -140 -80Q60 -128 256 -14V16Q60 124 -140 78Q-230 62 -304 16Q-280 4 -290 -18Z',
      '#4f8a55',
      oval(-30, 96, 300, 62, '#cfdc9a'),
      times(16, (i) => oval(-70 + i * 19, -56 + ((i * 37) % 70), 10, 5, '#9cc074')),
    ),
  ),
  isLit && at(30, 6, 1.15)(faint(0.9, moon('cross', { halo: 130 }))),
  line(isKind ? 'M-296 6Q-200 44 -140 8' : 'M-296 6Q-210 30 -136 22', INK, 5),
  times(isKind ? 2 : 7, (i) =>
    shape(`M${-282 + i * 20} ${12 + Math.min(i, 4) * 3}l7 -20l7 22Z`, '#fffaf0'),
  ),
  line('M-104 -52Q-74 0 -104 56', '#2f6140', 4),
  leaf(-70, 52, 84, 130, '#b9683a'),
  eye(-164, -34, 21, {
    look: [-0.7, isKind ? -0.5 : 0.2],
    white: '#f6d65c',
    lid: '#3c7048',
    slant: isKind ? 10 : -14,
  }),
];

/** Faces left, and stands on the origin. */
export const magpie = () => [
  line('M-8 0V-36M16 0V-36', INK, 5),
  leaf(36, -62, 170, 104, '#2c6f86'),
  round(oval(0, -80, 52, 56, '#232338')),
  oval(-12, -60, 34, 32, '#f6f2e6'),
  leaf(0, -112, 104, 136, '#3565b0'),
  leaf(0, -112, 52, 136, '#f6f2e6'),
  shape('M-50 -160L-98 -144L-50 -134Z', '#7c7a8c'),
  dot(-24, -148, 33, '#232338'),
  eye(-34, -154, 12, { look: [-0.9, 0.3] }),
  times(7, (i) => dot(-48 + i * 9, -116 + Math.sin(i / 1.9) * 12, 4.6, '#f2a5b4')),
];

export const moth = (colour) => [
  both(
    oval(15, -5, 17, 10, colour, -28),
    oval(11, 9, 10, 7, colour, 30),
    dot(19, -8, 3.2, '#8a6a86'),
    line('M1 -13Q3 -22 9 -23', '#e9dcc4', 1.3),
  ),
  oval(0, 1, 4, 12, '#8a6a66'),
  dot(0, -8, 5.5, '#fff6e0'),
  both(dot(2, -10, 1, INK)),
];

export const hedgehog = () => [
  times(13, (i) => leaf(8, -8, 52, i * 13 - 62, i % 2 ? '#6b4a3c' : '#8a6248')),
  shape('M-8 -34Q-30 -32 -56 -10Q-30 2 30 0Z', '#e2bf94'),
  dot(-56, -11, 4.5, INK),
  eye(-28, -19, 5, { look: [-0.4, -0.7] }),
];

export const owl = () => [
  both(leaf(16, -84, 34, 24, '#8a6248')),
  round(oval(0, -48, 38, 50, '#9c7250')),
  oval(0, -30, 24, 26, '#e2c9a0'),
  [-15, 15].map((x) => eye(x, -68, 13, { look: [0.5, -0.7] })),
  shape('M-5 -58H5L0 -46Z', COAT),
  at(8, -90, 1, 24)(box(-15, -5, 30, 10, '#f6ead2', 3)),
];

/** Sits, and faces left. */
export const fox = () => [
  leaf(20, -10, 120, 62, '#cf6a32'),
  leaf(94, -49, 38, 62, '#f6ead2'),
  round(shape('M-36 0Q-40 -70 -16 -110H16Q52 -50 44 0Z', '#dd7a3a')),
  oval(-16, -62, 15, 36, '#f6ead2'),
  [4, 22].map((x) => leaf(x - 8, -134, 46, x, '#b9552c')),
  shape('M28 -122Q24 -152 -12 -146L-66 -150Q-44 -104 0 -100Q26 -102 28 -122Z', '#dd7a3a'),
  dot(-66, -149, 5, INK),
  eye(-14, -132, 6.5, { look: [-0.6, -0.7] }),
];

export const wind = () => [
  round(puff(40, -70, 190, 70, '#b7c3df', 13), puff(-80, -100, 100, 84, '#cfd8ec', 11)),
  at(-84, -104)(
    both(line('M22 -18Q40 -2 58 -18', '#4b5588', 5), faint(0.5, dot(62, 20, 18, '#e9a5ac'))),
    round(oval(0, 10, 25, 21, '#e7c3cc')),
    both(dot(10, 21, 4.5, '#8a6a86')),
    oval(0, 56, 15, 12, '#4b3f6e'),
  ),
];
