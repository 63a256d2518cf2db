import type { CloudWord } from '@parlour/book-games';
import { seededRandom } from '@parlour/core';
import type { Space } from '@parlour/react';
import cloud from 'd3-cloud';

export const FONT_WEIGHT = 600;
/** In pixels. A cloud that cannot fit at this size grows taller instead. */
const SMALLEST = 15;
const LEAST_LARGEST = 26;
const PADDING = 3;
/** The share of a box that words can be expected to fill. */
const DENSITY = 0.8;
const ATTEMPTS = 8;

export interface PlacedWord extends CloudWord {
  size: number;
  /** The middle of its baseline, from the middle of the cloud. */
  x: number;
  y: number;
  /** Along its baseline. */
  length: number;
}

export interface Cloud extends Space {
  words: PlacedWord[];
}

/** The sizes of the rarest and the commonest word. */
type Sizes = [number, number];

const sizeOf = (weight: number, [smallest, largest]: Sizes): number =>
  smallest + weight * (largest - smallest);

function sizesFor(largest: number): Sizes {
  return [Math.max(SMALLEST, largest / 4), largest];
}

/** Places every word in the space, or in a taller one. `null` if the browser has no true canvas. */
export function layOut(words: CloudWord[], space: Space, font: string, seed: string): Cloud | null {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) {
    return null;
  }
  context.font = `${FONT_WEIGHT} 100px ${font}`;
  const measured = words.map((word) => ({
    ...word,
    ems: context.measureText(word.word).width / 100,
  }));
  // d3-cloud works in columns of 32 pixels.
  const width = Math.max(1, Math.floor(space.width / 32)) * 32;
  let height = Math.floor(space.height);

  const areaAt = (sizes: Sizes): number =>
    measured.reduce((area, { weight, ems }) => {
      const size = sizeOf(weight, sizes);
      return area + (ems * size + 2 * PADDING) * (0.85 * size + 2 * PADDING);
    }, 0);
  const isTooLong = (sizes: Sizes): boolean =>
    measured.some(({ weight, ems }) => ems * (sizeOf(weight, sizes) + 1) > width - 34);
  let largest = Math.min(96, height / 4);
  while (
    largest > LEAST_LARGEST &&
    (areaAt(sizesFor(largest)) > width * height * DENSITY || isTooLong(sizesFor(largest)))
  ) {
    largest -= 1;
  }
  largest = Math.max(largest, LEAST_LARGEST);
  while (largest > SMALLEST && isTooLong(sizesFor(largest))) {
    largest -= 1;
  }
  height = Math.max(height, Math.ceil(areaAt(sizesFor(largest)) / width));

  for (let attempt = 0; attempt < ATTEMPTS; attempt += 1) {
    const sizes = sizesFor(largest);
    const random = seededRandom(`${seed}:${attempt}`);
    const tags = measured.map((word) => {
      const size = sizeOf(word.weight, sizes);
      const length = word.ems * size;
      // Turned whichever way it fits.
      const upright = length > width - 34 || (word.upright && length < height * 0.6);
      return { source: { ...word, size, length, upright }, x: 0, y: 0 };
    });
    let placed = 0;
    // With no time interval set, the layout has ended when `start` returns.
    cloud<(typeof tags)[number]>()
      .canvas(() => canvas)
      .size([width, height])
      .words(tags)
      .text(({ source }) => source.word)
      .font(font)
      .fontWeight(FONT_WEIGHT)
      .fontSize(({ source }) => source.size)
      .rotate(({ source }) => (source.upright ? -90 : 0))
      .padding(largest > LEAST_LARGEST ? PADDING : PADDING / 2)
      // Each word then starts near the middle, which makes one cloud rather than a scatter.
      .random(() => 0.4 + random() * 0.2)
      .on('end', ({ length }) => (placed = length))
      .start();
    if (placed === tags.length) {
      return { width, height, words: tags.map(({ source, x, y }) => ({ ...source, x, y })) };
    }
    if (largest > LEAST_LARGEST && attempt < ATTEMPTS / 2) {
      largest = Math.max(LEAST_LARGEST, largest * 0.88);
    } else {
      height = Math.ceil(height * 1.2);
    }
  }
  return null;
}
