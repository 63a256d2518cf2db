import { Button, SettlingButton, useSnapshot, type Async } from '@parlour/react';
import {
  applyMove,
  offeredTo,
  opponentOf,
  rematchConfig,
  seatOf,
  type Capture,
  type RithmomachiaMove,
  type RithmomachiaView,
} from '@parlour/rithmomachia';
import { Repeat } from 'lucide-react';
import { usePositionMessage, type Message } from '../board/messages.tsx';
import { ownSides, useNames, type GameSession } from '../session.ts';
import { useText } from '../text.ts';

/** From this many plies without a capture, the coming draw is mentioned. */
const QUIET_WARNING = 80;

interface Extras {
  hint: Async<RithmomachiaMove>;
  /** The position after the player's own last move, if that captured. */
  ownLast: RithmomachiaView | undefined;
  /** Those that almost any move would spring. */
  ambushes: Capture[];
  /** A rematch then swaps no sides. */
  locked?: boolean;
}

/** What to say while no piece is in hand: the result, an offer, a hint, or whose move it is. */
export function useGameMessage(session: GameSession, extras: Extras): Message {
  const { hint, ownLast, ambushes, locked } = extras;
  const snapshot = useSnapshot(session);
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
    const rematch = (): unknown => session.restart(rematchConfig(config));
    const actions = mayControl && (
      <SettlingButton
        key="rematch"
        tone="primary"
        title={locked ? undefined : t('sidesSwap')}
        onClick={rematch}
      >
        <Repeat />
        {t('rematch')}
      </SettlingButton>
    );
    return { ...position, actions };
  }
  if (paused) {
    const actions = mayControl && (
      <Button onClick={() => void session.resume()}>{t('resume')}</Button>
    );
    return { title: t('paused'), actions };
  }
  if (hint.status !== 'idle') {
    const foreseen = hint.value?.type === 'move' ? applyMove(view, hint.value) : null;
    return foreseen?.ok
      ? {
          title: t('hintIs', { move: foreseen.value.moves.at(-1) ?? '' }),
          captures: foreseen.value.last?.captures,
        }
      : { title: t(hint.status === 'loading' ? 'hintComing' : 'hintFailed') };
  }
  if (offeree && sides.includes(offeree)) {
    const actions = (['decline-draw', 'accept-draw'] as const).map((type) => (
      <SettlingButton
        key={type}
        onClick={() => void session.send({ type }, seatOf(config, offeree))}
      >
        {t(type)}
      </SettlingButton>
    ));
    const offers = t('offersDraw', { side: t(opponentOf(offeree)) });
    return { title: offers, detail: position.tone && position.title, tone: 'harmony', actions };
  }
  const isAmbushReady = ambushes.length > 0 && !position.tone;
  const details = [
    position.detail,
    offer && t(offer.declined ? 'drawDeclined' : 'drawOffered'),
    config.quietDraw && quiet >= QUIET_WARNING && t('drawNears', { count: 100 - quiet }),
    moves.length > 0
      ? t('played', { side: t(opponentOf(turn)), move: moves.at(-1) ?? '' })
      : sides[0] === turn && !isAmbushReady && t('firstMove'),
    isAmbushReady && t('ambushReady'),
  ];
  const captures = isAmbushReady ? ambushes : position.captures;
  const own = ownLast && {
    text: t('youPlayed', { move: ownLast.moves.at(-1) ?? '' }),
    captures: ownLast.last?.captures ?? [],
  };
  return { ...position, detail: details.filter(Boolean).join(' '), captures, own };
}

/** What to say of an earlier position. The game's present news stays in front, with its buttons. */
export function usePastMessage(shown: RithmomachiaView, moves: number, now: Message): Message {
  const t = useText();
  const { title, tone, captures } = usePositionMessage(shown);
  const move = shown.moves.at(-1) ?? t('theStart');
  const step = t('stepOf', { step: shown.moves.length, moves, move });
  return {
    title: now.tone === 'result' ? now.title : t('now', { news: now.title }),
    detail: tone ? `${step} ${title}` : step,
    captures,
    tone: now.tone,
    actions: now.actions,
  };
}
