// Gives a drawing its book's finish and saves it within the size limit.
import { writeFile } from 'node:fs/promises';
import sharp from 'sharp';
import { chance, join } from './draw.js';

const MAX_BYTES = 165_000;

const filter = (id, body) =>
  `<filter id="${id}" x="-50%" y="-50%" width="200%" height="200%" color-interpolation-filters="sRGB">${body}</filter>`;
const cut = filter(
  'cut',
  `<feDropShadow dx="0" dy="-1" stdDeviation="0.2" flood-color="#fff" flood-opacity=".3"/>
  <feDropShadow dx="2" dy="3" stdDeviation="4.5" flood-color="#120e2a" flood-opacity=".45"/>`,
);
// Shades a shape's lower right and lights its upper left.
const round = (blur) =>
  filter(
    'round',
    `<feOffset in="SourceAlpha" dx="-13" dy="-15"/><feGaussianBlur stdDeviation="${blur}" result="lit"/>
    <feFlood flood-color="#3a1245" flood-opacity="${blur > 1 ? 0.42 : 0.18}"/><feComposite in2="lit" operator="out"/>
    <feComposite in2="SourceGraphic" operator="atop" result="shaded"/>
    <feOffset in="SourceAlpha" dx="3" dy="4" result="core"/>
    <feFlood flood-color="#fff3cf" flood-opacity=".3"/><feComposite in2="core" operator="out"/>
    <feComposite in2="shaded" operator="atop"/>`,
  );

async function grain(width, height) {
  const [across, down] = [width / 2, Math.round(height / 2)];
  const specks = Uint8Array.from({ length: across * down }, (_, i) => 119 + chance(i * 0.37) * 18);
  return sharp(specks, { raw: { width: across, height: down, channels: 1 } })
    .resize(width, height, { fit: 'fill' })
    .png()
    .toBuffer();
}

/** A `.png` is saved in flat colour, and a `.jpg` with soft shading and the grain of paper. */
export async function render(drawing, [viewWidth, viewHeight], width, file) {
  const flat = file.endsWith('.png');
  const height = Math.round((width * viewHeight) / viewWidth);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${viewWidth} ${viewHeight}" stroke-linecap="round" stroke-linejoin="round">${cut}${round(flat ? 0.2 : 9)}${join(drawing)}</svg>`;
  const image = sharp(Buffer.from(svg));
  if (flat) {
    await image.png({ palette: true, colours: 128, dither: 0 }).toFile(file);
    return;
  }
  const { data, info } = await image
    .composite([{ input: await grain(width, height), blend: 'overlay' }])
    .raw()
    .toBuffer({ resolveWithObject: true });
  for (let quality = 84; quality >= 60; quality -= 4) {
    const jpeg = await sharp(data, { raw: info }).jpeg({ quality, mozjpeg: true }).toBuffer();
    if (jpeg.length <= MAX_BYTES) {
      await writeFile(file, jpeg);
      return;
    }
  }
  throw new Error(`${file} does not fit in ${MAX_BYTES} bytes. Simplify the drawing.`);
}
