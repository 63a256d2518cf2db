import { useBeadDescription } from '@parlour/abacus-react';
import type { Player } from '@parlour/core';
import type { CardView } from '@parlour/memory-pairs';
import { FlipCard, PlayerBadge, Replaceable, usePlayerNames } from '@parlour/react';
import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { CardFace, EMBLEMS } from './card-art.tsx';
import { wordsOf } from '../own/own-face.tsx';
import { useSafeFace } from '../own/pictures.ts';
import { useText } from '../text.ts';

/** Says of a card exactly what can be seen of it. */
export function useCardNames(): (card: CardView, place: number) => string {
  const t = useText();
  const describe = useBeadDescription();
  function what({ kind, face }: CardView): string {
    if (!face) {
      return t(`down.${kind}`);
    }
    const { value, target, own } = face;
    if (own) {
      return wordsOf(own, describe);
    }
    if (kind === 'abacus') {
      return describe(value);
    }
    return target === null ? String(value) : t('complement', { value, target });
  }
  return (card, place) => t('card', { place: place + 1, what: what(card) });
}

/** What a site's own `CardBack` is given: no more than a player sees of a card that lies face down. */
export interface CardBackProps {
  kind: CardView['kind'];
  /** From 0. */
  place: number;
}

export interface CardFaceProps extends CardBackProps {
  face: NonNullable<CardView['face']>;
}

interface PairsCardProps {
  card: CardView;
  /** From 0. */
  place: number;
  players: Player[];
  /** It is half of a miss on show. */
  missed?: boolean;
  /** It cannot match the card that is open. */
  dimmed?: boolean;
  /** A flip would be refused. */
  disabled?: boolean;
  onFlip?: () => void;
}

export function PairsCard(props: PairsCardProps): ReactElement {
  const { card, place, players, missed, dimmed, disabled, onFlip } = props;
  const { kind, takenBy } = card;
  const face = useSafeFace(card.face);
  const t = useText();
  const nameOf = usePlayerNames(players);
  const name = useCardNames()(card, place);
  const state = takenBy !== null ? 'taken' : missed ? 'missed' : face ? 'up' : 'down';
  return (
    <button
      type="button"
      className="parlour-card parlour-pairs-card"
      aria-label={takenBy === null ? name : t('takenBy', { card: name, name: nameOf(takenBy) })}
      aria-disabled={disabled || takenBy !== null || undefined}
      tabIndex={0}
      data-kind={kind}
      data-state={state}
      data-dimmed={dimmed ? '' : undefined}
      onClick={onFlip}
    >
      <FlipCard
        back={
          <Replaceable<CardBackProps> name="CardBack" props={{ kind, place }}>
            {EMBLEMS[kind]}
          </Replaceable>
        }
        face={
          face && (
            <Replaceable<CardFaceProps> name="CardFace" props={{ kind, place, face }}>
              <CardFace kind={kind} face={face} />
            </Replaceable>
          )
        }
      />
      {takenBy !== null && players.length > 1 && <PlayerBadge players={players} seat={takenBy} />}
      {takenBy !== null && players.length === 1 && (
        <span className="parlour-badge" data-colour="2">
          <Check strokeWidth={3.5} />
        </span>
      )}
    </button>
  );
}
