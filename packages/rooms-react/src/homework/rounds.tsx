import { AbacusSettingsProvider } from '@parlour/abacus-react';
import {
  Button,
  LocalGame,
  Notice,
  SettlingButton,
  useExplanation,
  type GameParts,
  type ResultsProps,
} from '@parlour/react';
import type { Homework, HomeworkDevice, SavedChild } from '@parlour/rooms/homework';
import { Check, CloudOff, Play, Star, X } from 'lucide-react';
import { createContext, useContext, useState, type ReactElement } from 'react';
import { useText } from '../text.ts';
import { waitingOf } from './use-device.ts';

const FEATURES = { hints: false, undo: false, records: false, sharing: false };

const OnwardContext = createContext(() => {});

/** In place of the game's own results, which would offer the same deal again. */
function RoundDone({ result, outcome }: ResultsProps): ReactElement {
  const t = useText();
  const onward = useContext(OnwardContext);
  const { points = 0, outOf = 1 } = result.scores[0] ?? {};
  return (
    <div className="parlour-homework-done">
      <p role="status">
        {outcome.winners.length > 0 && <Star />}
        {`${points}/${outOf}`}
      </p>
      <SettlingButton tone="primary" onClick={onward}>
        <Play />
        {t('onward')}
      </SettlingButton>
    </div>
  );
}

const COMPONENTS = { Results: RoundDone };

function Dots({ child }: { child: SavedChild }): ReactElement {
  const t = useText();
  return (
    <ol className="parlour-homework-dots" aria-label={t('rounds')}>
      {child.seeds.map((seed, at) => {
        const round = child.rounds[at];
        const state = !round
          ? 'toDo'
          : round.refusal
            ? 'notTaken'
            : round.record === undefined
              ? 'handedIn'
              : 'notSent';
        const Mark = { toDo: null, notTaken: X, handedIn: Check, notSent: CloudOff }[state];
        return (
          <li
            key={seed}
            data-state={state}
            aria-label={`${t('roundNumber', { number: at + 1 })}: ${t(state)}`}
          >
            {Mark ? <Mark /> : at + 1}
          </li>
        );
      })}
    </ol>
  );
}

interface RoundsProps {
  homework: Homework;
  parts: GameParts;
  child: SavedChild;
  device: HomeworkDevice;
  onOtherChild: () => void;
}

/** One child's rounds, one after another. */
export function Rounds({
  homework,
  parts,
  child,
  device,
  onOtherChild,
}: RoundsProps): ReactElement {
  const { name, token, seeds, rounds } = child;
  const t = useText();
  const explain = useExplanation(t);
  const [round, setRound] = useState(rounds.length);
  const seed = seeds[round];
  const refusal = rounds.find((each) => each.refusal)?.refusal;
  const isSent = waitingOf(child) === 0;
  return (
    <div className="parlour-race">
      <div className="parlour-race-head parlour-homework-head">
        <bdi>{name}</bdi>
        <Dots child={child} />
        {seed !== undefined && <Button onClick={onOtherChild}>{t('notMe')}</Button>}
      </div>
      {refusal && <Notice reason={refusal}>{explain(refusal)}</Notice>}
      {seed === undefined ? (
        <div className="parlour-table parlour-rooms">
          <div className="parlour-class-waiting" data-colour={2}>
            {isSent ? <Star /> : <CloudOff />}
            <h2>{t('allDone')}</h2>
            <p role="status">{!refusal && t(isSent ? 'allHandedIn' : 'sendingLater')}</p>
            <SettlingButton onClick={onOtherChild}>{t('nextChild')}</SettlingButton>
          </div>
        </div>
      ) : (
        <div className="parlour-race-game">
          <AbacusSettingsProvider settings={homework.abacus}>
            <OnwardContext.Provider value={() => setRound(Math.max(rounds.length, round))}>
              <LocalGame
                locked
                {...{ parts, seed }}
                config={homework.config as object}
                saveKey={`homework-${homework.game}`}
                features={FEATURES}
                components={COMPONENTS}
                onFinish={(_outcome, _view, { record }) => device.finish(token, round, record)}
              />
            </OnwardContext.Provider>
          </AbacusSettingsProvider>
        </div>
      )}
    </div>
  );
}
