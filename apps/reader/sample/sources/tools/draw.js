// Small SVG builders. Each returns markup, and groups take nested arrays of it.
import { createHash } from 'node:crypto';

export const join = (...parts) => parts.flat(Infinity).filter(Boolean).join('');
export const group =
  (attributes) =>
  (...parts) =>
    `<g ${attributes}>${join(parts)}</g>`;
const idOf = (...values) => `i${createHash('sha1').update(values.join()).digest('hex')}`;

export const shape = (d, fill) => `<path d="${d}" fill="${fill}"/>`;
export const line = (d, colour, width = 3) =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
export const dot = (x, y, r, fill) => `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}"/>`;
export const oval = (x, y, rx, ry, fill, turn = 0) =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}" transform="rotate(${turn} ${x} ${y})"/>`;
export const box = (x, y, width, height, fill, r = 0) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${r}" fill="${fill}"/>`;
export const words = (text, x, y, size, fill, style = 'font-weight="700"') =>
  `<text x="${x}" y="${y}" font-size="${size}" fill="${fill}" stroke="none" font-family="Vollkorn" text-anchor="middle" ${style}>${text}</text>`;
export const ITALIC = 'font-style="italic" font-weight="500"';

/** Places a drawing. A negative scale mirrors it. */
export const at = (x, y, scale = 1, turn = 0) =>
  group(`transform="translate(${x} ${y}) rotate(${turn}) scale(${scale} ${Math.abs(scale)})"`);
export const both = (...parts) => join(parts, at(0, 0, -1)(parts));
export const faint = (opacity, ...parts) => group(`opacity="${opacity}"`)(parts);
export const cut = group('filter="url(#cut)"');
export const round = group('filter="url(#round)"');
export const plain = group('stroke="none"');
export const inside = (d, ...parts) =>
  `<clipPath id="${idOf(d)}"><path d="${d}"/></clipPath>` +
  group(`clip-path="url(#${idOf(d)})"`)(parts);
export const filled = (d, fill, ...parts) => join(shape(d, fill), inside(d, parts));

export const times = (count, draw) => Array.from({ length: count }, (_, i) => draw(i));
export const around = (count, draw) => times(count, (i) => at(0, 0, 1, (i * 360) / count)(draw(i)));
/** A repeatable stand-in for chance, from 0 to 1. */
export const chance = (n) => Math.abs(Math.sin(n * 127.1 + 3.7) * 43758.5453) % 1;
export const scatter = (count, [x, y, width, height], draw) =>
  times(count, (i) => {
    const seed = i + count + x + y;
    const across = (i + chance(seed)) / count;
    return draw(x + across * width, y + chance(seed + 0.3) * height, chance(seed + 0.7), i);
  });

function gradient(kind, attributes, colours, draw) {
  const id = idOf(kind, attributes, colours);
  const stops = colours.map(
    (colour, i) => `<stop offset="${i / (colours.length - 1)}" stop-color="${colour}"/>`,
  );
  const tag = `${kind}Gradient`;
  return `<${tag} id="${id}" ${attributes}>${join(stops)}</${tag}>${draw(`url(#${id})`)}`;
}
export const wash = (d, ...colours) =>
  gradient('linear', 'x2="0" y2="1"', colours, (fill) => shape(d, fill));
export const sky = (height, ...colours) => wash(`M-20 -20H1020V${height}H-20Z`, ...colours);
export const glow = (x, y, r, colour) =>
  gradient('radial', '', [`${colour}cc`, `${colour}55`, `${colour}18`, `${colour}00`], (fill) =>
    plain(dot(x, y, r, fill)),
  );
export const beam = (length, spread, colour) =>
  gradient('linear', '', [`${colour}ee`, `${colour}77`, `${colour}11`], (fill) =>
    [1, 0.55]
      .map((k) => shape(`M0 -12L${length} ${-spread * k}V${spread * k}L0 12Z`, fill))
      .join(''),
  );

export function hill(y, swell, fill, phase = 0) {
  const height = (x) =>
    y + swell * (Math.sin(x / 190 + phase) + 0.4 * Math.sin(x / 83 + phase * 3));
  return shape(
    `M-20 1300${join(times(105, (i) => `L${i * 10 - 20} ${height(i * 10)}`))}V1300Z`,
    fill,
  );
}
export const waves = (y, size, fill, shift = 0) =>
  shape(
    `M${-size - shift} 1300V${y}${`q${size / 2} ${size / 2.6} ${size} 0`.repeat(1100 / size + 3)}V1300Z`,
    fill,
  );

/** A scalloped outline: fleece, foliage or cloud. */
export function puff(x, y, rx, ry, fill, bumps = 10) {
  const point = (i) => {
    const angle = ((i + 0.35 * chance(i % bumps)) / bumps) * 2 * Math.PI;
    return [x + rx * Math.cos(angle), y + ry * Math.sin(angle)];
  };
  const arcs = times(bumps, (i) => {
    const [from, to] = [point(i), point(i + 1)];
    const r = Math.hypot(to[0] - from[0], to[1] - from[1]) * 0.58;
    return `A${r} ${r} 0 0 1 ${to}`;
  });
  return shape(`M${point(0)}${join(arcs)}Z`, fill);
}
export const leaf = (x, y, length, turn, fill) =>
  at(x, y, length / 100, turn)(shape('M0 0C-32 -25 -28 -70 0 -100C28 -70 32 -25 0 0Z', fill));
export const sprig = (x, y, size, turn, fill) =>
  at(
    x,
    y,
    size / 100,
    turn,
  )(
    line('M0 0V-80', fill, 2),
    leaf(0, -74, 26, 0, fill),
    times(5, (i) => both(leaf(0, -12 - i * 14, 34 - i * 3, 55, fill))),
  );
export const tuft = (x, y, size, fill) =>
  at(
    x,
    y,
    size / 40,
  )(
    shape(
      'M-9 0Q-10 -16 -20 -28Q-6 -20 -3 -8Q-4 -26 2 -42Q6 -24 4 -8Q9 -22 21 -28Q11 -14 10 0Z',
      fill,
    ),
  );
export const sparkle = (x, y, size, fill) =>
  at(x, y, size / 10)(shape('M0 -10Q1 -1 10 0Q1 1 0 10Q-1 1 -10 0Q-1 -1 0 -10Z', fill));
export const stars = (count, height, fill = '#fdf0c8') =>
  scatter(count, [0, 0, 1000, height], (x, y, k) =>
    k > 0.82 ? sparkle(x, y, k * 9, fill) : faint(0.4 + k * 0.6, dot(x, y, 0.8 + k * 1.6, fill)),
  );
export const drop = (x, y, size, fill) =>
  at(x, y, size / 10)(shape('M0 -12C3 -6 7 -2 7 3A7 7 0 0 1 -7 3C-7 -2 -3 -6 0 -12Z', fill));
export const moon = (x, y, r) => [
  glow(x, y, r * 3.6, '#c9dcd8'),
  dot(x, y, r, '#f9efcf'),
  at(x, y, r / 50)(
    dot(-16, -12, 10, '#eadcb4'),
    dot(17, 14, 13, '#eadcb4'),
    dot(-14, 24, 5, '#eadcb4'),
  ),
];

/** An open eye. `lid` colours a half-closed lid, which `slant` tips. */
export function eye(x, y, r, { look = [0, 0], white = '#fffaf0', lid, slant = 0 } = {}) {
  const [across, down] = look;
  return at(
    x,
    y,
    r / 10,
  )(
    plain(
      dot(0, 0, 10, white),
      dot(across * 4, down * 4, 5.4, '#221c2e'),
      dot(across * 4 - 1.6, down * 4 - 1.2, 1.6, '#fff'),
      lid &&
        at(
          0,
          0,
          1,
          slant,
        )(shape('M-10.6 -2A10.7 10.7 0 0 1 10.6 -2Z', lid), line('M-10.6 -2H10.6', '#221c2e', 1.6)),
    ),
  );
}
