import type {
  MagicCombatConfig,
  MagicCombatMove,
  MagicCombatView,
  Spell,
  Strength,
} from '@parlour/magic-combat';
import type { PlayProps } from '@parlour/react';
import { useEffect, useState } from 'react';

export type MagicCombatPlayProps = PlayProps<MagicCombatConfig, MagicCombatMove, MagicCombatView>;

/** A fight, and where its moves go. */
export interface FightInPlay {
  view: MagicCombatView;
  send: MagicCombatPlayProps['session']['send'];
}

const POPUP_MS = 5000;

interface Fight {
  view: MagicCombatView;
  /** The latest move while it is news: for five seconds, and never from before a reload. */
  news: MagicCombatView['last'];
  element: Spell | null;
  strength: Strength;
  choose(element: Spell): void;
  setStrength(strength: Strength): void;
  attack(): void;
  flee(): void;
  /** Why the latest move was refused. */
  refusal: string | null;
}

/** A fight as its player handles it: the attack being chosen, and the moves. */
export function useFight({ view, send: deliver }: FightInPlay): Fight {
  const [chosen, setChosen] = useState<Spell | null>(null);
  const [strength, setStrength] = useState<Strength>('Medium');
  const [refusal, setRefusal] = useState<string | null>(null);
  const [seen, setSeen] = useState(view.moves);
  const { moves, spent, last } = view;
  useEffect(() => {
    const timeout = setTimeout(() => setSeen(moves), POPUP_MS);
    return () => clearTimeout(timeout);
  }, [moves]);
  if (chosen && spent.includes(chosen)) {
    setChosen(null);
  }
  const send = async (move: MagicCombatMove): Promise<void> => {
    const sent = await deliver(move);
    setRefusal(sent.ok ? null : sent.reason);
  };
  return {
    view,
    news: moves === seen ? null : last,
    element: chosen,
    strength,
    choose: (element) => setChosen(spent.includes(element) ? chosen : element),
    setStrength,
    attack: () => void (chosen && send({ type: 'attack', element: chosen, strength })),
    flee: () => void send({ type: 'flee' }),
    refusal,
  };
}
