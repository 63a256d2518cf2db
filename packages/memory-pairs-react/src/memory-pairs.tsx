import type { MemoryPairsConfig, MemoryPairsMove, MemoryPairsView } from '@parlour/memory-pairs';
import { LocalGame, withRef, type GameProps } from '@parlour/react';
import type { ComponentType, ReactElement } from 'react';
import type { CardBackProps, CardFaceProps } from './board/card.tsx';
import { deckIn, GivenDeck } from './own/given-deck.ts';
import { parts } from './parts.ts';

export type MemoryPairsProps = GameProps<MemoryPairsConfig, MemoryPairsView, MemoryPairsMove> & {
  components?: { CardFace?: ComponentType<CardFaceProps>; CardBack?: ComponentType<CardBackProps> };
};

/** The whole game. It needs no props, provider or server. */
export const MemoryPairs = /* @__PURE__ */ withRef(function MemoryPairs(
  props: MemoryPairsProps,
): ReactElement {
  return (
    <GivenDeck.Provider value={deckIn(props.config)}>
      <LocalGame {...props} parts={parts} />
    </GivenDeck.Provider>
  );
});
