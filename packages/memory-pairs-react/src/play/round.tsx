import type { MemoryPairsMove } from '@parlour/memory-pairs';
import {
  Announcer,
  BestNote,
  GameButtons,
  PausedVeil,
  useArrivalFocus,
  useExplanation,
  usePlayerNames,
  useSnapshot,
} from '@parlour/react';
import { useState, type ReactElement } from 'react';
import { MemoryPairsBoard } from '../board/board.tsx';
import { useCardNames } from '../board/card.tsx';
import { useBestText } from './bests.ts';
import { Scoreboard, SoloScore, TurnTimer } from './scoreboard.tsx';
import type { MemoryPairsPlayProps } from './session.ts';
import { Streak } from './streak.tsx';
import { useText } from '../text.ts';

/** The game under way. */
export function Round({ session, onSetup }: MemoryPairsPlayProps): ReactElement {
  const { view, players, seats, waitingFor, revision } = useSnapshot(session);
  const { cards, open, last, turn, streak } = view;
  const t = useText();
  const explain = useExplanation(t);
  const nameOf = usePlayerNames(players);
  const cardName = useCardNames();
  const board = useArrivalFocus<HTMLDivElement>();
  const [firstSerial] = useState(last?.serial);
  const [refusal, setRefusal] = useState<{ reason: string; revision: number } | null>(null);
  const isSolo = players.length === 1;
  const best = useBestText(view.config);
  const showsBest = best && isSolo && seats.length === 1 && view.startedAt === null;

  async function flip(move: MemoryPairsMove): Promise<void> {
    const sent = await session.send(move);
    setRefusal(sent.ok ? null : { reason: sent.reason, revision: session.getSnapshot().revision });
  }

  const result = open.length === 1 ? null : last;
  const prompt = isSolo
    ? t(open.length === 1 ? 'pickTwo' : 'pickOne')
    : t('turnOf', { name: nameOf(turn) });
  const verdict = result && (result.type !== 'miss' || open.length === 2) ? t(result.type) : '';
  const news = open.length === 2 ? verdict : `${verdict} ${prompt}`.trim();
  const line = refusal?.revision === revision ? explain(refusal.reason) : news;
  const flipped = open.at(-1) ?? (result?.type === 'match' ? result.cards[1] : undefined) ?? -1;
  const flippedCard = cards[flipped];

  return (
    <div className="parlour-table parlour-pairs" data-phase="playing">
      <div className="parlour-pairs-play">
        {isSolo ? <SoloScore session={session} /> : <Scoreboard session={session} />}
        <div ref={board} className="parlour-pairs-board">
          <MemoryPairsBoard
            view={view}
            players={players}
            active={seats.some((seat) => waitingFor.includes(seat))}
            onMove={(move) => void flip(move)}
          />
          {last?.type === 'match' && last.serial !== firstSerial && (
            <Streak key={last.serial} count={streak} />
          )}
          <PausedVeil session={session} />
        </div>
        <div className="parlour-pairs-foot">
          {showsBest ? <BestNote>{best}</BestNote> : <p aria-hidden="true">{line}</p>}
          <TurnTimer session={session} />
          <GameButtons session={session} onSetup={onSetup} />
        </div>
      </div>
      <Announcer>
        {flippedCard && `${cardName(flippedCard, flipped).replace(/\.$/, '')}. `}
        {line}
      </Announcer>
    </div>
  );
}
