// Cut-paper figures, each standing on its origin.
import {
  at,
  beam,
  both,
  box,
  cut,
  dot,
  eye,
  faint,
  filled,
  glow,
  leaf,
  line,
  oval,
  puff,
  shape,
  times,
} from '../tools/draw.js';

export const RED = '#d4503e';
export const CREAM = '#f9edd3';
export const NAVY = '#222d4f';
export const GOLD = '#ffd36b';
const IRON = '#66769a';
const BLUSH = '#f2a58c';

const shut = (d) => both(line(d, NAVY, 3));
const FACES = {
  asleep: [shut('M11 -246q10 9 20 0'), line('M-5 -221h10', NAVY, 2.6)],
  glad: [
    shut('M11 -241q10 -13 20 0'),
    shape('M-12 -227q12 4 24 0q-2 15 -12 15t-12 -15', NAVY),
    oval(0, -216, 6, 3.5, RED),
  ],
  eager: [
    [-19, 21].map((x) => eye(x, -245, 11, { look: [0.9, -0.1], white: '#fff' })),
    shut('M12 -262q9 -6 18 0'),
    line('M-8 -224q11 11 22 -1', NAVY, 3),
  ],
  sad: [
    [-20, 20].map((x) => eye(x, -244, 11, { look: [0.9, 0.3], white: '#fff' })),
    shut('M10 -264q8 7 21 7'),
    line('M-7 -217q8 -7 16 0', NAVY, 2.8),
  ],
};

export const light = (turn, length, spread = 110) =>
  at(0, -330, 1, turn)(beam(length, spread, '#ffdf8a'));

const rail = (half, y, height) => [
  times(Math.round(half / 6) + 1, (i) =>
    line(`M${-half + (i * 2 * half) / Math.round(half / 6)} ${y}v${-height}`, NAVY, 1.8),
  ),
  line(`M${-half} ${y - height}H${half}`, NAVY, 3),
];

export const agnes = (mood, lit = true) => [
  cut(
    filled(
      'M-70 0L-48 -290H48L70 0Z',
      CREAM,
      shape(
        'M-80 -204Q0 -192 80 -204V-146Q0 -132 -80 -146ZM-80 -88Q0 -74 80 -88V-28Q0 -14 -80 -28Z',
        RED,
      ),
      faint(0.14, shape('M32 -290H80V0H44Z', NAVY), box(-60, -290, 120, 16, NAVY)),
      faint(
        0.13,
        times(22, (i) => box(-58 + ((i * 47) % 104), -196 + i * 8.6, 15, 5, NAVY, 1)),
      ),
    ),
    shape('M-17 -6V-44a17 17 0 0 1 34 0V-6Z', '#27606a'),
    dot(9, -28, 2.4, GOLD),
    [-160, -100].map((y) => [
      shape(`M-9 ${y}v-16a9 9 0 0 1 18 0v16Z`, GOLD),
      line(`M0 ${y}v-24M-9 ${y - 12}h18`, NAVY, 1.6),
    ]),
    box(-78, -8, 156, 14, '#9b9497', 4),
  ),
  both(oval(33, -226, 9, 6, BLUSH)),
  FACES[mood],
  cut(
    box(-36, -360, 72, 66, lit ? GOLD : '#b89a62'),
    oval(0, -332, 14, 20, lit ? '#fffdf0' : '#ecd08c'),
    line('M-36 -360v66M36 -360v66M-19 -360v66M19 -360v66', NAVY, 3),
    shape('M-46 -358Q-38 -396 0 -400Q38 -396 46 -358Z', RED),
    line('M0 -400v-20', NAVY, 3),
    dot(0, -404, 7, NAVY),
    shape('M0 -424l22 5l-22 5Z', GOLD),
    shape('M-68 -298H68V-290L50 -280H-50L-68 -290Z', NAVY),
    rail(65, -297, 20),
  ),
  lit && glow(0, -332, 95, '#ffe9a8'),
];

export const boot = [
  shape('M-22 -46H20L24 -22Q66 -22 70 4H-26Z', IRON),
  shape('M42 -20Q67 -15 70 4H38Q36 -10 42 -20Z', '#94a2c0'),
  shape('M-29 2H73V11H6V7H-4V13H-29Z', NAVY),
  box(-26, -52, 50, 11, '#c98f4a', 3),
  times(4, (i) => [dot(-18 + i * 11.5, -46.5, 1.8, CREAM), dot(-17 + i * 15, -4, 1.8, '#aab4c8')]),
];

export const leg = (hip, knee, ankle, turn) =>
  cut(
    line(`M${hip}L${knee}L${ankle}`, IRON, 22),
    `<path d="M${hip}L${knee}L${ankle}" fill="none" stroke="#aab4c8" stroke-width="4" stroke-dasharray="0 14"/>`,
    dot(...knee, 17, '#c98f4a'),
    dot(...knee, 6, NAVY),
    at(...ankle, 1, turn)(at(0, 40)(boot)),
  );

export const gran = cut(
  both(line('M12 -30V-6', '#8c7a86', 9), oval(17, -4, 15, 6, NAVY)),
  shape('M-26 -128Q-52 -90 -48 -26Q0 -16 48 -26Q52 -90 26 -128Z', '#2f6f78'),
  shape('M-22 -92H22L30 -32Q0 -26 -30 -32Z', CREAM),
  line('M-11 -64v14h22v-14', RED, 2),
  both(line('M30 -116Q52 -90 14 -84', '#255a63', 15), dot(9, -84, 7, '#f1c4a0')),
  shape('M-32 -128H32L0 -96Z', RED),
  dot(0, -186, 15, '#d5d7de'),
  line('M-22 -196l44 14', '#c98f4a', 2.5),
  dot(0, -152, 30, '#e4e5ea'),
  shape('M-25 -152Q-8 -156 0 -170Q8 -156 25 -152C28 -112 -28 -112 -25 -152Z', '#f1c4a0'),
  both(
    dot(17, -135, 5, BLUSH),
    dot(10, -147, 8.6, NAVY),
    dot(10, -147, 7, '#fff8e8'),
    dot(10, -146, 2.5, NAVY),
  ),
  line('M-5 -131q5 4 10 0', NAVY, 1.8),
);

export const dilys = cut(
  both(line('M10 -36V-18', '#d99e78', 8), shape('M4 -22H17V-9Q27 -8 27 0H4Z', RED)),
  both(line('M17 -84L32 -56', '#e5a52c', 12), dot(34, -51, 6, '#e8b48c')),
  shape('M-17 -92H17L32 -32Q0 -24 -32 -32Z', '#f6bd3b'),
  times(3, (i) => dot(0, -76 + i * 15, 2.4, NAVY)),
  both(line('M20 -108q14 4 18 20', '#5b3226', 9), dot(38, -90, 4.5, RED)),
  dot(0, -112, 25, '#5b3226'),
  shape('M-22 -112Q0 -112 8 -124Q12 -114 22 -112C24 -80 -24 -80 -22 -112Z', '#e8b48c'),
  both(dot(9, -106, 2.7, NAVY), dot(15, -99, 4, '#e58d72')),
  line('M-4 -97q4 4 8 0', NAVY, 1.8),
  shape(
    'M-35 -116Q-24 -124 -22 -130C-16 -152 16 -152 22 -130Q24 -124 35 -116Q0 -134 -35 -116Z',
    '#f6bd3b',
  ),
);

export const sheep = cut(
  line('M-22 -24V0M-10 -24V0M14 -24V0M25 -24V0', NAVY, 5),
  puff(0, -40, 38, 22, CREAM, 11),
  line('M-22 -44q5 7 11 0M-4 -32q5 7 11 0M0 -52q5 7 11 0', '#dcc9a6', 2),
  oval(42, -48, 12, 17, NAVY, -22),
  oval(26, -54, 10, 4, NAVY, -25),
  puff(38, -64, 9, 5, CREAM, 6),
  eye(44, -51, 3.6),
);

export const turnip = (x, y, size, green = '#4f8a5b') =>
  at(
    x,
    y,
    size,
  )(
    [-42, -14, 16, 44].map((turn, i) => [
      leaf(0, -22, i % 3 ? 50 : 38, turn, i % 2 ? green : '#86ad62'),
    ]),
    filled(
      'M-19 -10C-19 -32 19 -32 19 -10Q18 3 0 6Q-18 3 -19 -10Z',
      CREAM,
      oval(0, -24, 26, 17, '#a2508a'),
    ),
  );

export const cottage = (x, y, size, wall = CREAM, roof = RED) =>
  at(x, y, size)(
    box(12, -62, 9, 22, roof),
    box(-28, -32, 56, 40, wall),
    shape('M-35 -30L-22 -54H22L35 -30Z', roof),
    box(-19, -22, 11, 11, GOLD),
    box(6, -22, 11, 11, GOLD),
  );

export const church = (x, y, size, wall, roof) =>
  at(x, y, size)(
    cottage(36, 0, 1, wall, roof),
    box(-14, -70, 28, 80, wall),
    shape('M-18 -68L0 -128L18 -68Z', roof),
    dot(0, -52, 6, GOLD),
  );

export const tree = (x, y, size, fill) =>
  at(x, y, size)(line('M0 10V-30', fill, 6), puff(0, -52, 22, 28, fill, 8));

export const goose = (x, y, size, fill = CREAM) =>
  at(
    x,
    y,
    size,
  )(
    shape(
      'M-30 0Q-10 -8 10 -5L34 -8Q42 -12 46 -6Q42 -1 14 3Q-6 16 -30 0ZM-8 -2Q-22 -22 -20 -36Q4 -24 10 -2Z',
      fill,
    ),
    shape('M45 -8l10 3l-11 2Z', '#ee8a3c'),
  );

const washing = [
  line('M0 0Q-110 50 -270 -20', CREAM, 2),
  cut(
    at(-58, 18, 1, 8)(shape('M-18 0H18L32 14L24 22L16 16V46H-20V16L-26 22L-34 14Z', '#8fc4c4')),
    at(
      -130,
      21,
      1,
      22,
    )(
      filled(
        'M-20 0H20Q34 24 22 46H4L0 22L-6 46H-24Q-34 24 -20 0Z',
        CREAM,
        times(9, (i) => dot(-19 + (i % 3) * 18, 8 + i * 4, 3.5, RED)),
      ),
    ),
    at(-188, 9, 1, 36)(shape('M-7 0H7V36H-18Q-22 26 -7 24Z', RED)),
    at(-232, -5, 1, 48)(shape('M-7 0H7V36H-18Q-22 26 -7 24Z', GOLD)),
  ),
];

export const striding = (length) => [
  at(0, 0, 1, 7)(light(-6, length), at(-54, -190)(washing)),
  leg([-24, -10], [-52, 78], [-140, 92], 48),
  leg([26, -10], [104, 40], [122, 124], -12),
  at(0, 0, 1, 7)(agnes('eager'), at(-54, -298, 0.24)(gran), at(54, -298, 0.28)(dilys)),
];

export const gull = cut(
  line('M-4 -34V0m-10 0h18M12 -36l10 14l-14 4', '#ee8a3c', 4),
  shape(
    'M-38 -118C-34 -146 4 -142 4 -112Q6 -92 36 -84L86 -80Q56 -26 0 -32C-48 -38 -40 -84 -38 -118Z',
    '#fffaf0',
  ),
  shape('M-10 -80Q30 -96 104 -70Q56 -40 16 -48Q-8 -56 -10 -80Z', '#9fb0c4'),
  shape('M74 -79L106 -70L72 -55Z', NAVY),
  shape('M-32 -130Q-60 -152 -76 -144L-36 -117L-72 -112Q-54 -102 -34 -108Z', '#f6bd3b'),
  dot(-57, -111, 3, RED),
  line('M-25 -122q5 -9 12 -1', NAVY, 2.6),
);

export const plover = cut(
  line('M30 -92Q6 -104 -6 -128M30 -90Q4 -96 -12 -112', NAVY, 4),
  shape('M-84 -44Q-30 -44 14 -62C10 -104 62 -106 62 -72Q74 -10 10 -4Q-40 0 -84 -44Z', CREAM),
  shape('M-90 -48Q-30 -72 18 -58Q20 -20 -20 -20Q-56 -24 -90 -48Z', '#3d8a78'),
  line('M-56 -42q22 12 44 8M-34 -50q16 8 34 6', '#74b596', 2.5),
  shape('M26 -56Q48 -50 63 -64Q66 -44 58 -30Q34 -32 26 -56ZM17 -82Q36 -108 59 -84Z', NAVY),
  shape('M59 -80L84 -82L62 -70Z', NAVY),
  eye(43, -74, 7, { look: [0.3, -1], white: '#fff' }),
);

export const frog = (fingers) =>
  cut(
    both(oval(32, -16, 20, 13, '#5f9a4a', -35), oval(40, -2, 17, 4, '#5f9a4a')),
    fingers > 0 && [
      line('M22 -36Q50 -36 52 -62', '#86ba58', 8),
      times(fingers, (i) =>
        at(52, -62, 1, (i - 1) * 36)(line('M0 0V-18', '#86ba58', 5), dot(0, -20, 4.4, '#b7d878')),
      ),
    ],
    oval(0, -28, 29, 28, '#86ba58'),
    oval(0, -19, 18, 18, '#e9e6a8'),
    oval(0, -54, 33, 19, '#86ba58'),
    both(dot(17, -70, 12, '#86ba58')),
    [-17, 17].map((x) => eye(x, -71, 8.5, { look: [0.3, -0.6] })),
    line('M-20 -53q20 13 40 0', NAVY, 2.4),
  );

export const reed = (x, y, height, turn, fill) =>
  at(
    x,
    y,
    height / 200,
    turn,
  )(
    line('M0 0V-200', fill, 3.5),
    box(-6.5, -184, 13, 46, '#8a5436', 6.5),
    shape('M0 0Q-4 -80 -40 -140Q-18 -70 -8 0ZM2 0Q6 -70 36 -116Q20 -60 10 0Z', fill),
  );
