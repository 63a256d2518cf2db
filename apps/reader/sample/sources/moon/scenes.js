import {
  around,
  at,
  both,
  box,
  chance,
  cut,
  dot,
  drop,
  faint,
  filled,
  glow,
  hill,
  ITALIC,
  leaf,
  line,
  oval,
  puff,
  round,
  scatter,
  shape,
  sky,
  sparkle,
  stars,
  times,
  wash,
  words,
} from '../tools/draw.js';
import * as cast from './cast.js';
import { carrying, child, INK, MILK, moon, RED } from './cast.js';
import {
  cottage,
  dawn,
  grass,
  hilltop,
  meadow,
  night,
  pane,
  reeds,
  river,
  room,
  stone,
  toadstool,
  tree,
  verge,
  water,
  windmill,
  wood,
} from './places.js';

const WOOD = '#8a5a40';
const WINGS = ['#f3e3c4', '#e6c8d6', '#d3d0ee', '#f6d9a8'];
const CHEERING = {
  hands: [
    [-70, -226],
    [70, -226],
  ],
  look: [0.7, -0.7],
  isGlad: true,
};

const butt = () => [
  round(
    filled(
      'M-104 -190Q-126 -90 -100 0H100Q126 -90 104 -190Q0 -166 -104 -190Z',
      WOOD,
      times(6, (i) => line(`M${-90 + i * 36} -200V0`, '#6b4030', 3)),
      line('M-130 -146Q0 -122 130 -146M-130 -44Q0 -22 130 -44', '#3f4466', 13),
    ),
  ),
];
const moonInButt = () => [
  oval(0, -190, 104, 22, '#7fb0d6'),
  at(0, -232, 1.4, -8)(moon('cross', { look: [0.8, 0] }), leaf(-18, -44, 48, 70, '#5f9a55')),
  butt(),
  [
    [-128, -250, -40],
    [-98, -312, -24],
    [104, -306, 26],
    [134, -246, 44],
  ].map(([x, y, turn]) => at(x, y, 1, turn + 180)(drop(0, 0, 12, '#bfe0f4'))),
];

export const splash = () => [
  night(),
  meadow(),
  cut(at(170, 610, 1.15)(cottage(false))),
  at(500, 650, 1.1)(moonInButt()),
  cut(
    at(
      745,
      655,
      1.5,
    )(
      child({
        look: [-0.9, 0.1],
        hands: [
          [-72, -122],
          [44, -88],
        ],
      }),
    ),
  ),
  at(910, 660, 0.9)(cast.hedgehog()),
  verge(),
];

const coat = (x, length, colour) =>
  at(x, 170)(
    round(shape(`M0 0Q46 14 54 70L66 ${length}H-66L-54 70Q-46 14 0 0Z`, colour)),
    line(`M0 30V${length}M-24 16L0 56L24 16`, '#00000044', 3),
    times(3, (i) => dot(12, 90 + i * 44, 5, '#e6dcc8')),
  );

export const hall = () => [
  room('#33406e', '#3b4a7c'),
  cut(
    box(440, 146, 520, 26, WOOD, 8),
    coat(520, 290, '#3f7f78'),
    coat(670, 250, '#8a5a86'),
    coat(880, 320, '#5f6fae'),
  ),
  cut(
    at(670, 150)(
      oval(0, 0, 62, 12, '#d9b877'),
      shape('M-36 0Q-34 -50 0 -50Q34 -50 36 0Z', '#d9b877'),
      line('M-34 -10H34', RED, 8),
      dot(26, -14, 10, '#f6ead2'),
    ),
  ),
  cut(at(764, 330, 1.4, 186)(cast.umbrella(false)), round(box(684, 510, 116, 140, '#4d86a8', 14))),
  cut(
    at(
      300,
      665,
      1.5,
    )(
      child({
        hands: [
          [-46, -90],
          [84, -214],
        ],
        look: [0.9, 0],
      }),
    ),
  ),
  at(440, 276, 1.35)(moon('calm', { look: [0.9, 0.5], halo: 260 })),
];

const jar = (x, y, colour, height) => [
  round(box(x - 34, y - height, 68, height, colour, 14)),
  box(x - 36, y - height - 12, 72, 18, '#f0e2c4', 6),
  box(x - 20, y - height / 2 - 10, 40, 26, '#f6ead2', 4),
];
const JAMS = ['#b8345a', '#e8902e', '#7a3f96', '#d8473f', '#8fae3e'];

export const pantry = () => [
  room('#3d3a66', '#464274'),
  cut(
    [190, 400].map((y) => [
      box(350, y, 640, 20, WOOD, 5),
      shape(`M400 ${y + 20}h40l-40 46ZM940 ${y + 20}h-40l40 46Z`, '#6b4030'),
    ]),
  ),
  cut(
    times(7, (i) => jar(410 + i * 86, 190, JAMS[i % 5], 76 + chance(i) * 36)),
    jar(410, 400, JAMS[2], 96),
    jar(930, 400, JAMS[0], 84),
  ),
  at(570, 328, 1.45)(moon('cross', { look: [1, 0.3], halo: 250 })),
  cut(
    round(
      filled(
        'M700 400V336L850 300V400Z',
        '#f2c94c',
        [
          [736, 366, 12],
          [790, 344, 9],
          [820, 378, 14],
          [770, 394, 8],
        ].map((hole) => dot(...hole, '#d49e2a')),
      ),
    ),
  ),
  cut(
    at(
      190,
      668,
      1.55,
    )(
      child({
        hands: [
          [-44, -90],
          [76, -140],
        ],
        isGlad: true,
        holding: at(96, -156, 1, -14)(
          box(-40, 2, 80, 14, '#ecd2a0', 6),
          box(-42, -5, 84, 10, '#9a2a5a', 5),
          box(-40, -18, 80, 15, '#f6e4bc', 7),
          drop(30, 22, 7, '#9a2a5a'),
        ),
      }),
    ),
  ),
  cut(
    [720, 860].map((x) => [
      round(
        shape(
          `M${x - 62} 660Q${x - 76} 540 ${x - 26} 512L${x - 40} 480H${x + 40}L${x + 26} 512Q${x + 76} 540 ${x + 62} 660Z`,
          '#b9a284',
        ),
      ),
      line(`M${x - 28} 512h56`, RED, 6),
    ]),
  ),
];

export const bed = () => [
  room('#45467e', '#50528c'),
  cut(
    pane(720, 90, 170, 190, '#14173c'),
    [
      [750, 120],
      [850, 150],
      [770, 240],
    ].map(([x, y]) => sparkle(x, y, 8, MILK)),
  ),
  cut(
    round(box(110, 300, 36, 350, WOOD, 16), box(850, 400, 36, 250, WOOD, 16)),
    round(oval(230, 440, 100, 48, '#f0eadc', -12)),
  ),
  cut(
    at(
      330,
      600,
      1.5,
    )(
      child({
        hands: [
          [-30, -110],
          [84, -130],
        ],
        look: [0.9, 0.3],
      }),
    ),
  ),
  at(560, 408, 1.6, 6)(moon('asleep', { halo: 270 }), cast.sock()),
  cut(
    round(
      filled(
        'M140 480Q330 452 500 484Q680 500 856 470V612H140Z',
        '#c8605a',
        times(
          30,
          (i) =>
            (i + Math.floor(i / 10)) % 2 === 0 &&
            box(
              140 + (i % 10) * 72,
              450 + Math.floor(i / 10) * 56,
              72,
              56,
              ['#efd9a8', '#4d9490', '#e8a44a'][i % 3],
            ),
        ),
      ),
    ),
  ),
  [400, 470].map((x) => [oval(x, 660, 30, 12, '#e6c8d6'), dot(x + 14, 650, 9, '#f6ead2')]),
];

export const window = () => [
  night(),
  meadow(),
  cut(tree(90, 560, 1.8, '#1f4d5a'), tree(930, 560, 1.5, '#1f4d5a')),
  cut(at(520, 570, 1.15)(cottage(true))),
  at(520, 214, 0.62)(moon('calm', { look: [0, 0.9], halo: 0 })),
  cut(
    at(230, 660, 1.35)(cast.owl()),
    at(400, 668, -1.15)(cast.hedgehog()),
    at(770, 668, 1.3)(cast.fox()),
  ),
  verge(),
];

const signArm = (y, side, text) => [
  shape(
    `M${-side * 20} ${y}h${side * 170}l${side * 28} 25l${-side * 28} 25h${-side * 170}Z`,
    '#e6d2a8',
  ),
  words(text, side * 72, y + 36, 32, INK),
];

export const gate = () => [
  night(),
  cut(shape('M380 480Q620 250 900 480Z', '#2a4272'), at(636, 372, 0.3)(windmill(20, '#9aa0c4'))),
  meadow(550),
  shape('M-20 490Q160 470 300 484Q150 512 -20 540Z', '#5f8cc8'),
  cut(
    [840, 910, 980, 870, 950].map((x, i) =>
      tree(x, 500 + (i > 2) * 40, 1.2, i % 2 ? '#1c4552' : '#1f5560'),
    ),
  ),
  cut(
    times(5, (i) => shape(`M${10 + i * 40} 660V540l13 -20l13 20V660Z`, '#c9c6dc')),
    box(-10, 560, 220, 14, '#aeaac8'),
    box(-10, 620, 220, 14, '#aeaac8'),
  ),
  cut(
    at(690, 670)(
      box(-11, -270, 22, 270, WOOD, 6),
      signArm(-250, -1, 'River'),
      signArm(-186, 1, 'Wood'),
    ),
  ),
  at(330, 668, 1.45)(carrying('calm', [0.9, -0.3])),
  at(850, 672, -0.8)(cast.hedgehog()),
  verge(),
];

export const heron = () => [
  river(),
  cut(at(720, 560, 1.2)(cast.heron()), at(720, 590)(cast.boat())),
  cut(shape('M-20 720V560Q260 540 440 720Z', '#28605f')),
  at(180, 650, 1.4)(carrying('calm', [0.8, -0.7])),
  reeds(900, 5),
];

export const ferry = () => [
  river(380),
  faint(
    0.35,
    at(620, 655, 0.5)(shape('M-290 0Q0 -110 250 0L340 -60V60L250 10Q0 100 -290 0Z', '#0c1436')),
  ),
  cut(line('M800 190L700 640', '#c9a06a', 8), at(650, 490, 1.02)(cast.heron())),
  cut(
    at(
      400,
      560,
      1.25,
    )(
      child({
        hands: [
          [-96, -110],
          [-50, -96],
        ],
        look: [0.8, -0.5],
        isGlad: true,
      }),
    ),
  ),
  cut(at(510, 520, 1.2)(cast.boat())),
  at(236, 430, 1.1, -28)(moon('glad')),
  faint(0.45, at(226, 610, 1, 200)(moon('glad', { halo: 120 }))),
  reeds(10, 4),
  reeds(920, 4),
];

export const pike = () => [
  river(400),
  cut(at(640, 400, 1.12, 24)(cast.pike({ isLit: true }))),
  water(590),
  times(9, (i) => puff(560 + i * 52, 596, 34, 12 + chance(i) * 10, '#cfe4f6', 7)),
  scatter(10, [520, 470, 460, 90], (x, y, k) => drop(x, y, 7 + k * 7, '#bfe0f4')),
  stone(20, 660, 0.8),
  stone(370, 664, 0.7),
  stone(190, 630),
  cut(
    at(
      185,
      622,
      1.25,
      -7,
    )(
      child({
        hands: [
          [-74, -180],
          [88, -176],
        ],
        look: [0.9, -0.6],
      }),
    ),
  ),
  [
    [330, 380, 16],
    [366, 350, 10],
    [318, 340, 8],
    [352, 410, 7],
  ].map((spark) => sparkle(...spark, MILK)),
];

const reconciled = () => [
  river(400),
  at(500, 130, 1.3)(moon('glad')),
  cut(at(850, 560, 0.9, 20)(cast.pike({ isKind: true }))),
  water(590),
  faint(
    0.75,
    at(480, 628)(
      glow(0, 0, 150, '#fff0bd'),
      times(7, (i) =>
        line(
          `M${-56 * Math.sin((i + 0.6) / 2.3) + (i % 2) * 8} ${i * 14 - 42}h${112 * Math.sin((i + 0.6) / 2.3)}`,
          MILK,
          10,
        ),
      ),
    ),
  ),
  stone(230, 620, 1.3),
  cut(
    at(
      230,
      612,
      1.25,
    )(
      child({
        hands: [
          [-46, -90],
          [72, -222],
        ],
        look: [0.7, -0.7],
        isGlad: true,
      }),
    ),
  ),
  reeds(10, 4),
];
export { reconciled as river };

const spoon = () => [line('M0 0V52', '#dfe6f2', 5), oval(0, 66, 11, 16, '#dfe6f2')];
const key = () => [
  dot(0, 12, 12, '#f2c94c'),
  dot(0, 12, 5, '#5b3f3c'),
  line('M0 24V70H14M0 56H11', '#f2c94c', 5),
];

export const magpie = () => [
  wood(),
  cut(
    round(shape('M500 660Q570 560 556 -20H930Q910 540 990 660Z', '#6b4a44')),
    line('M570 130Q440 110 330 60', '#6b4a44', 30),
  ),
  shape('M600 480V290Q740 110 880 290V480Z', '#2a1c2c'),
  glow(740, 340, 190, '#f6b45a'),
  [
    [370, 80, 50],
    [430, 100, 90],
    [490, 116, 40],
    [640, 244, 8],
    [846, 250, 16],
  ].map(([x, y, drop], i) =>
    at(x, y)(line(`M0 0V${drop}`, '#c9c6dc', 1.5), at(0, drop)(i % 2 ? key() : spoon())),
  ),
  cut(at(770, 478, 1.25)(cast.magpie()), box(570, 474, 340, 26, '#c9a06a', 8)),
  cut(
    round(dot(630, 444, 32, '#dfe6f2')),
    line(
      'M604 430Q630 424 656 458M602 448Q626 442 644 470M620 416Q648 422 660 442M606 468Q570 490 584 540',
      '#9aa6c8',
      2.5,
    ),
  ),
  cut(
    at(
      744,
      556,
      1,
      -3,
    )(box(-120, -30, 240, 56, '#e6d2a8', 6), words('Lost &amp; Kept', 0, 10, 34, INK)),
  ),
  at(250, 668, 1.45)(carrying('calm', [0.9, -0.3])),
  toadstool(70, 660, 1.4),
  toadstool(480, 672, 1),
  verge(),
];

export const moths = () => [
  wood(),
  cut(
    at(
      500,
      676,
      1.4,
    )(
      child({
        hands: [
          [-42, -266],
          [42, -266],
        ],
        look: [0, -0.9],
        isGlad: true,
      }),
    ),
  ),
  at(500, 258, 1.45)(moon('glad', { halo: 280 })),
  cut(
    [
      [12, 190, 140, 1],
      [20, 350, 215, 1.25],
    ].map(([count, across, down, size]) =>
      times(count, (i) => {
        const angle = ((i + 0.5) / count) * 2 * Math.PI;
        const [x, y] = [500 + across * Math.cos(angle), 270 + down * Math.sin(angle)];
        return (
          !(y > 330 && Math.abs(x - 500) < 100) &&
          at(x, y, size, chance(i) * 70 - 35)(cast.moth(WINGS[i % 4]))
        );
      }),
    ),
  ),
  [
    [150, 650, 2],
    [230, 668, 1.3],
    [800, 660, 1.8],
  ].map(([x, y, size], i) => [
    toadstool(x, y, size),
    at(x, y - 44 * size - 12, 1.1)(cast.moth(WINGS[i])),
  ]),
  verge(),
];

const summit = () => [
  dawn(),
  faint(0.8, dot(430, 90, 52, '#0d0f2c')),
  at(430, 90)(around(14, () => sparkle(0, -64, 5, MILK))),
  hilltop(),
  cut(at(800, 600, 1.05)(windmill(38))),
  cut(at(520, 590, 0.95)(cast.wind())),
  times(3, (i) => words('z', 470 + i * 34, 380 - i * 40, 36 + i * 12, '#e6e8f8', ITALIC)),
  at(130, 672, 1.2)(carrying('calm', [0.7, -0.8])),
  verge(),
];
export { summit as hill };

export const wings = () => [
  dawn(),
  hilltop(),
  cut(at(860, 620, 0.6)(windmill(38))),
  glow(560, 340, 260, '#fff0bd'),
  times(34, (i) => {
    const [angle, far] = [(i / 33 - 0.5) * 2.3, 130 + ((i * 5) % 3) * 58 + chance(i) * 20];
    const [x, y] = [560 + Math.sin(angle) * far * 1.4, 296 - Math.cos(angle) * far];
    return [
      faint(0.55, line(`M560 280L${x} ${y}`, '#e6ecfa', 1.2)),
      at(x, y, 0.9, angle * 24)(cast.moth(WINGS[i % 4])),
    ];
  }),
  at(
    560,
    350,
    1.4,
    8,
  )(moon('glad', { halo: 0 }), both(line('M0 -50Q56 -20 36 35', '#aab4d6', 1.6))),
  cut(
    at(
      230,
      660,
      1.1,
    )(
      child({
        ...CHEERING,
        hands: [
          [-46, -90],
          [72, -226],
        ],
      }),
    ),
  ),
  verge(),
];

export const up = () => [
  dawn(),
  hilltop(),
  cut(at(200, 620, 0.95)(windmill(12))),
  times(26, (i) =>
    sparkle(
      400 + i * 13 + chance(i) * 26,
      400 - Math.sin(i / 19) * 230 + chance(i + 9) * 36,
      4 + i * 0.4,
      MILK,
    ),
  ),
  at(810, 150, 1.5, 24)(moon('glad')),
  cut(at(560, 650, 1.2)(child(CHEERING))),
  verge(),
];

export const umbrella = () => [
  dawn(),
  cut(hill(620, 14, '#4a5a8e', 1), hill(664, 12, '#2c6660', 4), at(170, 660, 0.24)(windmill(12))),
  faint(0.85, cut(puff(130, 470, 130, 30, '#b9a6cc', 11), puff(860, 540, 150, 32, '#e0b4bc', 12))),
  faint(
    0.5,
    line('M180 380Q280 400 350 340M230 560Q340 570 400 520M110 250Q220 280 300 230', '#e6e8f8', 4),
  ),
  at(
    470,
    610,
    1.3,
    10,
  )(
    cut(at(-62, -214)(cast.umbrella(true))),
    child({
      hands: [
        [-62, -216],
        [98, -98],
      ],
      isGlad: true,
      holding: at(60, -124)(moon('glad')),
    }),
  ),
  cut(
    at(860, 330, 1, -8)(
      leaf(10, -6, 96, 30, '#c9cfe2'),
      round(oval(10, 0, 58, 26, '#f0eee8')),
      line('M-34 -4Q-66 -10 -78 -34', '#f0eee8', 17),
      shape('M-88 -44L-116 -36L-88 -28Z', '#ee9a2e'),
      dot(-80, -38, 14, '#f0eee8'),
      dot(-83, -41, 4, INK),
      line('M56 12L88 22M52 18L80 34', '#ee9a2e', 5),
    ),
  ),
];

export const day = () => [
  sky(720, '#5fa8e0', '#a6d6f0', '#fdeec0'),
  glow(90, 440, 330, '#ffe28a'),
  dot(90, 440, 70, '#ffd24a'),
  faint(0.8, at(560, 150, 1.5, -10)(moon('glad', { halo: 0 }))),
  cut(puff(250, 150, 90, 24, '#fff', 9), puff(900, 90, 100, 26, '#fff', 10)),
  cut(hill(540, 18, '#8fc07a', 2)),
  hilltop('#6fae56'),
  cut(at(820, 610, 0.85)(windmill(38, '#fbf1dc'))),
  cut(
    at(
      370,
      650,
      1.25,
    )(
      child({
        ...CHEERING,
        hands: [
          [-46, -90],
          [72, -226],
        ],
      }),
    ),
  ),
  cut(grass(700, '#4f9448', '#3a7a44')),
  scatter(26, [0, 620, 1000, 66], (x, y, k) =>
    at(
      x,
      y,
      0.7 + k * 0.6,
    )(
      around(5, () => dot(0, -6, 5, '#ffd92e')),
      dot(0, 0, 3, '#e8902e'),
    ),
  ),
];

export const cover = () => [
  wash('M-20 -20H820V1220H-20Z', '#14173c', '#27336e', '#40599a'),
  stars(60, 800),
  cut(hill(900, 22, '#27476a', 1), hill(1020, 12, '#28605f', 3)),
  times(18, (i) => sparkle(90 + i * 9 + chance(i) * 30, 420 + i * 11, 4 + i * 0.5, MILK)),
  at(260, 1120, 1.55)(moonInButt()),
  cut(
    at(
      570,
      1130,
      1.8,
    )(
      child({
        look: [-0.9, 0],
        hands: [
          [-66, -128],
          [44, -88],
        ],
      }),
    ),
  ),
  cut(grass(1200, '#1b4a4c', '#12333f')),
  words('The Night', 400, 150, 92, MILK),
  words('the Moon', 400, 262, 124, MILK),
  words('Fell In', 400, 368, 92, MILK),
  words('You choose what happens', 470, 450, 38, '#f4b92e', ITALIC),
];
