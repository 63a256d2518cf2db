import {
  Button,
  FeaturesContext,
  SettlingButton,
  useBackCloses,
  useSnapshot,
  type GameParts,
} from '@parlour/react';
import type { Room } from '@parlour/rooms';
import { RotateCcw } from 'lucide-react';
import { memo, useMemo, useState, type ReactElement } from 'react';
import { useText } from '../text.ts';
import { Countdown, TimeLeft } from './clocks.tsx';
import { ownSession, ownStanding, standingsIn } from './own-session.ts';
import { RaceControls } from './race-controls.tsx';
import { RaceSheet } from './race-sheet.tsx';
import { Standings } from './standings.tsx';

/** Help would be unfair, and a race's times are not a player's own records. */
const WITHOUT_EXTRAS = { hints: false, undo: false, records: false, sharing: false };

/** As many as fit above a game on a phone. */
const MOST_BARS = 4;

interface RacePlayProps {
  session: Room;
  Play: GameParts['Play'];
  onSetup?: () => void;
}

/** Drawn again only for the racer's own moves. */
const OwnGame = memo(function OwnGame({ session, Play }: RacePlayProps): ReactElement {
  const own = useMemo(() => ownSession(session), [session]);
  return (
    <FeaturesContext.Provider value={WITHOUT_EXTRAS}>
      <Play locked session={own} />
    </FeaturesContext.Provider>
  );
});

function Round({ session, Play, onSetup }: RacePlayProps): ReactElement {
  const snapshot = useSnapshot(session);
  const { outcome, players, mayControl, room } = snapshot;
  const t = useText();
  const [isLookingBack, setIsLookingBack] = useState(false);
  useBackCloses(isLookingBack ? () => setIsLookingBack(false) : null);
  const own = ownStanding(snapshot);
  const hasFinished = own?.status === 'finished';

  if (!own || ((outcome || hasFinished) && !isLookingBack)) {
    const mayLookBack = hasFinished && !room.classroom;
    const wayOn = (mayLookBack || mayControl) && (
      <>
        {mayLookBack && (
          <SettlingButton onClick={() => setIsLookingBack(true)}>{t('myGame')}</SettlingButton>
        )}
        {onSetup && <SettlingButton onClick={onSetup}>{t('settings')}</SettlingButton>}
        {mayControl && (
          <SettlingButton tone="primary" onClick={() => void session.restart()}>
            <RotateCcw />
            {t('raceAgain')}
          </SettlingButton>
        )}
      </>
    );
    return (
      <RaceSheet
        snapshot={snapshot}
        clock={<TimeLeft room={session} />}
        actions={outcome ? wayOn : mayControl && <RaceControls room={session} />}
      />
    );
  }
  const rivals = standingsIn(snapshot)
    .filter((each) => each !== own)
    .slice(0, MOST_BARS - 1);
  const nearest = standingsIn(snapshot).filter((each) => each === own || rivals.includes(each));
  return (
    <div className="parlour-race">
      <div className="parlour-race-head">
        <Standings isStrip standings={nearest} players={players} own={own.seat} />
        <TimeLeft room={session} />
        {outcome && <Button onClick={() => setIsLookingBack(false)}>{t('standings')}</Button>}
        {!outcome && mayControl && <RaceControls isCompact room={session} />}
      </div>
      <div className="parlour-race-game">
        <OwnGame session={session} Play={Play} />
        {!outcome && <Countdown room={session} until={own.beganAt} />}
      </div>
    </div>
  );
}

/** A race, drawn with the game's own Play screen. */
export function RacePlay(props: RacePlayProps): ReactElement {
  return <Round key={useSnapshot(props.session).round} {...props} />;
}
