import { deal } from '@parlour/core';
import {
  distinctPictures,
  narrow,
  within,
  type Material,
  type Picture,
  type Range,
} from './material.ts';

const PICTURES: Range = { min: 3, max: 7, usual: 6 };

export interface Ring {
  /** Clockwise from the top. `rank` is a picture's turn in the story among these, from 0. */
  places: { picture: Picture; rank: number }[];
  /** The places picked so far. In a failed ring, the last is the mistake. */
  picked: number[];
  status: 'playing' | 'solved' | 'failed';
}

/** How many pictures this book can put in a ring, or `null` if it has too few. */
export const ringRange = (material: Material): Range | null =>
  narrow(PICTURES, distinctPictures(material).length);

export function dealRing(material: Material, random: () => number, count?: number): Ring | null {
  const range = ringRange(material);
  if (!range) {
    return null;
  }
  const story = distinctPictures(material);
  const chosen = deal(story, random, within(range, count));
  const inOrder = story.filter((picture) => chosen.includes(picture));
  const places = chosen.map((picture) => ({ picture, rank: inOrder.indexOf(picture) }));
  // Counting 1, 2, 3 must not be the answer.
  if (places.every(({ rank }, place) => rank === place)) {
    places.reverse();
  }
  return { places, picked: [], status: 'playing' };
}

/** Picking a picture twice is no mistake: it is a double tap. */
export function pickPicture(ring: Ring, place: number): Ring {
  const rank = ring.places[place]?.rank;
  if (rank === undefined || ring.status !== 'playing' || ring.picked.includes(place)) {
    return ring;
  }
  const picked = [...ring.picked, place];
  if (rank !== ring.picked.length) {
    return { ...ring, picked, status: 'failed' };
  }
  return { ...ring, picked, status: picked.length === ring.places.length ? 'solved' : 'playing' };
}

export const retryRing = (ring: Ring): Ring => ({ ...ring, picked: [], status: 'playing' });
