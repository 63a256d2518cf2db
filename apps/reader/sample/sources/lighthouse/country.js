import { at, chance, cut, hill, shape, sky, stars, times } from '../tools/draw.js';
import { church, cottage, tree, turnip } from './cast.js';

// The sky and farmland behind the scenes.
export const night = (height) => [
  sky(height, '#161d42', '#27406e', '#4f8394'),
  stars(110, height * 0.8),
];
export const cloud = (x, y, size, fill) =>
  cut(
    at(
      x,
      y,
      size,
    )(
      shape(
        'M-110 0Q-104 -24 -72 -20C-64 -58 -10 -62 4 -32C26 -50 62 -40 64 -18Q104 -24 112 0Z',
        fill,
      ),
    ),
  );
export const village = (y, land, wall, roof) =>
  cut(
    [40, 76, 290, 640, 905, 950].map((x, i) => tree(x, y, 0.6 + chance(i) * 0.4, land)),
    church(760, y, 0.8, wall, roof),
    [150, 222, 856].map((x) => cottage(x, y, 0.7, wall, roof)),
    hill(y, 3, land),
  );
export const furrow = (y, size, soil, phase) => [
  cut(
    times(Math.ceil(13 / size), (i) =>
      turnip(
        i * 84 * size + phase * 14,
        y + 2 + chance(i + y) * 6,
        size * (0.85 + chance(i) * 0.3),
      ),
    ),
  ),
  cut(hill(y + 4, 3, soil, phase)),
];
