import type { Snapshot } from '@parlour/core';
import { Button } from '@parlour/react';
import {
  applyMove,
  offeredTo,
  opponentOf,
  seatOf,
  type Capture,
  type RithmomachiaView,
} from '@parlour/rithmomachia';
import { Repeat } from 'lucide-react';
import { usePositionMessage } from '../board/explained-board.tsx';
import type { Message } from '../board/note.tsx';
import { ownSides, useNames, type GameSession } from '../session.ts';
import { useText } from '../text.ts';
import type { Hint } from './use-hint.ts';

/** From this many plies without a capture, the coming draw is mentioned. */
const QUIET_WARNING = 80;

/** What to say while no piece is in hand: the result, an offer, a hint, or whose move it is. */
export function useGameMessage(
  session: GameSession,
  snapshot: Snapshot<RithmomachiaView>,
  hint: Hint,
  ambushes: Capture[],
): Message {
  const { view, players, mayControl, paused } = snapshot;
  const { config, turn, offer, ending, moves, quiet } = view;
  const t = useText();
  const nameOf = useNames(snapshot);
  const sides = ownSides(snapshot);
  const isComputers = Boolean(players[seatOf(config, turn)]?.computer);
  const whose = isComputers ? 'thinking' : sides.join() === turn ? 'yourMove' : 'toMove';
  const position = usePositionMessage(view, t(whose, { side: t(turn), name: nameOf(turn) }));
  const offeree = offeredTo(view);

  if (ending) {
    const rematch = (): unknown => session.restart({ ...config, white: config.white ? 0 : 1 });
    const actions = mayControl && (
      <Button tone="primary" title={t('sidesSwap')} onClick={rematch}>
        <Repeat />
        {t('rematch')}
      </Button>
    );
    return { ...position, actions };
  }
  if (paused && mayControl) {
    const actions = <Button onClick={() => void session.resume()}>{t('resume')}</Button>;
    return { title: t('paused'), actions };
  }
  if (hint.status !== 'none') {
    const foreseen = hint.move && applyMove(view, hint.move);
    return foreseen?.ok
      ? {
          title: t('hintIs', { move: foreseen.value.moves.at(-1) ?? '' }),
          captures: foreseen.value.last?.captures,
        }
      : { title: t(hint.status === 'thinking' ? 'hintComing' : 'hintFailed') };
  }
  if (offeree && sides.includes(offeree)) {
    const actions = (['decline-draw', 'accept-draw'] as const).map((type) => (
      <Button key={type} onClick={() => void session.send({ type }, seatOf(config, offeree))}>
        {t(type)}
      </Button>
    ));
    const offers = t('offersDraw', { side: t(opponentOf(offeree)) });
    return { title: offers, detail: position.tone && position.title, tone: 'harmony', actions };
  }
  const isAmbushReady = ambushes.length > 0 && !position.tone;
  const details = [
    position.detail,
    paused && t('paused'),
    offer && t(offer.declined ? 'drawDeclined' : 'drawOffered'),
    config.quietDraw && quiet >= QUIET_WARNING && t('drawNears', { count: 100 - quiet }),
    moves.length > 0
      ? t('played', { side: t(opponentOf(turn)), move: moves.at(-1) ?? '' })
      : sides[0] === turn && !isAmbushReady && t('firstMove'),
    isAmbushReady && t('ambushReady'),
  ];
  const captures = isAmbushReady ? ambushes : position.captures;
  return { ...position, detail: details.filter(Boolean).join(' '), captures };
}
