import { digitsOf } from '@parlour/memory-quiz';
import {
  GameButtons,
  IconButton,
  isModified,
  matchesMedia,
  PausedVeil,
  useArrivalFocus,
  useBeforePaint,
  usePlayerNames,
  useSnapshot,
} from '@parlour/react';
import { Check, Heart, Keyboard } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { MemoryQuizCards } from '../board/cards.tsx';
import { FinishButton, LastCall } from './finish.tsx';
import { News } from './news.tsx';
import { Pad } from './pad.tsx';
import { foundCount, type MemoryQuizPlayProps } from './session.ts';
import { Team } from './team.tsx';
import { useText } from '../text.ts';
import { useTypist } from './use-typist.ts';

export function Recall({ session, onSetup }: MemoryQuizPlayProps): ReactElement {
  const { view, players, seats } = useSnapshot(session);
  const { cards, scores } = view;
  const t = useText();
  const nameOf = usePlayerNames(players);
  const field = useArrivalFocus<HTMLInputElement>();
  const [chosen, setChosen] = useState(0);
  const seat = seats.includes(chosen) ? chosen : seats[0];
  const guessesLeft = scores[seat ?? -1]?.guessesLeft ?? view.guessesLeft;
  const [entry, typist, refusal] = useTypist(session, seat);
  const [hasPad, setHasPad] = useState(true);
  useBeforePaint(() => setHasPad(matchesMedia('(any-pointer: coarse)')), []);

  function onKeyDown(event: KeyboardEvent): void {
    const { key, target } = event;
    const isEnter = key === 'Enter' && !(target instanceof HTMLButtonElement);
    if (seat === undefined || isModified(event) || !(isEnter || /^(\d|Backspace)$/.test(key))) {
      return;
    }
    event.preventDefault();
    setHasPad(false);
    field.current?.focus({ preventScroll: true });
    if (isEnter) {
      typist.enter();
    } else if (key === 'Backspace') {
      typist.erase();
    } else if (!event.repeat) {
      typist.digit(key);
    }
  }

  /** A phone's own keyboard, dictation and pasting change the text without a key. */
  function retype(text: string): void {
    typist.clear();
    Array.from(text.replace(/\D/g, '').slice(0, digitsOf(view.config.difficulty))).forEach(
      typist.digit,
    );
  }

  const prompt = seats.length > 1 ? t('entryOf', { name: nameOf(seat ?? 0) }) : t('entry');

  return (
    <section className="parlour-quiz-recall" tabIndex={-1} onKeyDown={onKeyDown}>
      <div className="parlour-quiz-head">
        <p className="parlour-quiz-count" title={t('found')}>
          <Check />
          <span>{t('found')}</span> <b>{`${foundCount(view)}/${cards.length}`}</b>
        </p>
        <p className="parlour-quiz-count" title={t('guessesLeft')}>
          <Heart />
          <span>{t('guessesLeft')}</span> <b>{guessesLeft}</b>
        </p>
        {seat !== undefined && <FinishButton session={session} />}
        <GameButtons session={session} onSetup={onSetup} mayPause={false} />
      </div>
      <div className="parlour-quiz-middle">
        <div className="parlour-quiz-board">
          <MemoryQuizCards view={view} players={players} />
          <PausedVeil session={session} />
        </div>
        <LastCall session={session} />
        <News {...{ view, players, seat, refusal }} />
      </div>
      <div className="parlour-quiz-desk">
        {players.length > 1 && (
          <Team {...{ view, players, seats }} answering={seat} onAnswering={setChosen} />
        )}
        {seat !== undefined && (
          <div className="parlour-quiz-entry">
            <input
              ref={field}
              className="parlour-input"
              aria-label={prompt}
              placeholder={prompt}
              value={entry}
              inputMode={hasPad ? 'none' : 'numeric'}
              autoComplete="off"
              onChange={({ target }) => retype(target.value)}
            />
            <IconButton label={t('pad')} aria-pressed={hasPad} onClick={() => setHasPad(!hasPad)}>
              <Keyboard />
            </IconButton>
          </div>
        )}
        {seat !== undefined && hasPad && <Pad typist={typist} />}
      </div>
    </section>
  );
}
