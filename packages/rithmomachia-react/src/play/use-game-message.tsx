import { Button, SettlingButton, useSnapshot, type Async } from '@parlour/react';
import {
  nextGameConfig,
  offeredTo,
  opponentOf,
  rematchConfig,
  seatOf,
  type Capture,
  type RithmomachiaView,
} from '@parlour/rithmomachia';
import type { Hint } from '@parlour/rithmomachia/bot';
import { ChevronsUp, Repeat } from 'lucide-react';
import { usePositionMessage, type Message } from '../board/messages.tsx';
import { useLevelWon } from '../levels/use-levels.ts';
import { inPage, LEVELS, ownSides, useNames, type GameSession } from '../session.ts';
import { useText } from '../text.ts';
import { useHintMessage } from './use-hint-message.ts';

/** From this many plies without a capture, the coming draw is mentioned. */
const QUIET_WARNING = 80;

interface Extras {
  hint: Async<Hint>;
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
  const advice = useHintMessage(view, hint);
  const won = useLevelWon(session);

  if (ending) {
    const next = won && !locked ? LEVELS[won.level] : undefined;
    const stronger = players.map((player) => ({
      ...player,
      computer: player.computer && player.computer + 1,
    }));
    const rematch = (): unknown => session.restart(rematchConfig(config));
    const actions = mayControl && (
      <>
        {next && (
          <SettlingButton
            key="next"
            aria-label={t('nextLevel', { name: t(next) })}
            title={t('nextLevel', { name: t(next) })}
            onClick={() => void inPage(session)?.restart(nextGameConfig(config), stronger)}
          >
            <ChevronsUp />
            {t(next)}
          </SettlingButton>
        )}
        <SettlingButton
          key="rematch"
          tone="primary"
          aria-label={t('rematch')}
          data-icon={next && ''}
          title={locked ? undefined : t('sidesSwap')}
          onClick={rematch}
        >
          <Repeat />
          {!next && t('rematch')}
        </SettlingButton>
      </>
    );
    const beaten = won?.isFirst && LEVELS[won.level - 1];
    const details = [beaten && t('beaten.now', { name: t(beaten) }), position.detail];
    return { ...position, detail: details.filter(Boolean).join(' '), actions };
  }
  if (paused) {
    const actions = mayControl && (
      <Button onClick={() => void session.resume()}>{t('resume')}</Button>
    );
    return { title: t('paused'), actions };
  }
  if (advice) {
    return advice;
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
