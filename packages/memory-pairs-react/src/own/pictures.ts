import type { Face, OwnFace } from '@parlour/memory-pairs';
import { useContext } from 'react';
import { GivenDeck } from './given-deck.ts';

const imageOf = (face: OwnFace | undefined): { image: string; alt: string } | null =>
  typeof face === 'object' && 'image' in face ? face : null;

function isOfThisOrigin(address: string): boolean {
  try {
    const { origin, protocol } = new URL(address, document.baseURI);
    return protocol === 'data:' || (origin === location.origin && origin !== 'null');
  } catch {
    return false;
  }
}

/**
 * The face as it may be shown. A picture from elsewhere would tell a stranger who is playing, so it
 * gives way to its description, unless the site itself named it.
 */
export function useSafeFace(face: Face | null): Face | null {
  const given = useContext(GivenDeck);
  const picture = imageOf(face?.own);
  if (!face || !picture || isOfThisOrigin(picture.image)) {
    return face;
  }
  const isGiven = given?.cards.flat().some((each) => imageOf(each)?.image === picture.image);
  return isGiven ? face : { ...face, own: picture.alt };
}
