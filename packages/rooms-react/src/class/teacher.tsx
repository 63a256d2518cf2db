import { useAbacusSettings } from '@parlour/abacus-react';
import {
  Boundary,
  Button,
  later,
  SettlingButton,
  Tabs,
  useManifestText,
  useSnapshot,
} from '@parlour/react';
import type { ClassSettings as Settings, Room } from '@parlour/rooms';
import { Play, RotateCcw } from 'lucide-react';
import { useEffect, useId, useMemo, useState, type ReactElement } from 'react';
import { TimeLeft } from '../race/clocks.tsx';
import { RaceControls } from '../race/race-controls.tsx';
import { GameScreen } from '../room/game-screens.tsx';
import { gameSession } from '../room/game-session.ts';
import { entryFor, isUnfinished } from '../room/selectors.ts';
import { useCommands } from '../room/use-commands.tsx';
import { useText } from '../text.ts';
import { ClassSettings } from './class-settings.tsx';
import { Lesson, type LessonProps } from './lesson.tsx';

const LiveResults = later(async () => (await import('./live-results.tsx')).LiveResults);

interface TeacherProps extends Pick<LessonProps, 'games' | 'link' | 'projectorLink'> {
  room: Room;
  onRefused: (reason: string | null) => void;
}

/** Gives the class this device's abacus style, and names to hand out in this device's language. */
function useSharedSettings(room: Room, isConnected: boolean): void {
  const t = useText();
  const [abacus] = useAbacusSettings();
  const [first, second] = [t('nicknameFirst'), t('nicknameSecond')].map((words) =>
    words.split(/,\s*/),
  );
  const wanted = JSON.stringify({ abacus, nicknames: { first, second } });
  useEffect(() => {
    const { abacus, nicknames } = room.getSnapshot().room.classroom ?? {};
    if (isConnected && wanted !== JSON.stringify({ abacus, nicknames })) {
      void room.command({ type: 'class-settings', ...(JSON.parse(wanted) as Partial<Settings>) });
    }
  }, [room, wanted, isConnected]);
}

export function Teacher({ room, onRefused, ...lesson }: TeacherProps): ReactElement {
  const { games } = lesson;
  const snapshot = useSnapshot(room);
  const { round, outcome, connection } = snapshot;
  const { chosen, playing, classroom } = snapshot.room;
  const t = useText();
  const id = useId();
  const [send, question] = useCommands(room, onRefused);
  const [opened, setOpened] = useState({ round, tab: 0, isSetup: false });
  // A new round brings the teacher back to the children.
  const { tab, isSetup } = opened.round === round ? opened : { tab: 0, isSetup: false };
  const session = useMemo(
    () => gameSession(room, playing ?? '', onRefused),
    [room, playing, onRefused],
  );
  const entry = entryFor(games, snapshot, chosen);
  const name = useManifestText(entry?.manifest)?.name ?? '';
  const mayRepeat = outcome !== null && chosen === playing;
  useSharedSettings(room, connection === 'connected');

  if (isSetup && entry && chosen) {
    const close = (): void => setOpened({ round, tab, isSetup: false });
    return (
      <Boundary onLeave={close}>
        <GameScreen isSetup {...{ entry, room, onRefused }} gameId={chosen} onSetupClose={close} />
      </Boundary>
    );
  }
  const again = (): void =>
    void room.start(chosen ?? '').then((started) => onRefused(started.ok ? null : started.reason));
  const between = (
    <>
      {outcome && (
        <SettlingButton onClick={() => send({ type: 'lobby' })}>{t('showNames')}</SettlingButton>
      )}
      <Button
        tone={mayRepeat ? 'plain' : 'primary'}
        disabled={!entry}
        onClick={() => setOpened({ round, tab, isSetup: true })}
      >
        {!mayRepeat && <Play />}
        {entry ? t('setUp', { game: name }) : t('pickGame')}
      </Button>
      {mayRepeat && (
        <SettlingButton tone="primary" onClick={again}>
          <RotateCcw />
          {t('nextRound')}
        </SettlingButton>
      )}
    </>
  );
  return (
    <div className="parlour-table parlour-rooms">
      <div className="parlour-sheet parlour-class-desk">
        <div className="parlour-sheet-body">
          <div className="parlour-class-head">
            <h2 className="parlour-unseen">{t('classCode', { code: room.code })}</h2>
            <Tabs
              id={id}
              className="parlour-class-tabs"
              label={t('theClass')}
              labels={[t('lesson'), t('results'), t('settings')]}
              shown={tab}
              onShow={(shown) => setOpened({ round, tab: shown, isSetup: false })}
            />
            {isUnfinished(snapshot) && <b>{room.code}</b>}
            <TimeLeft room={room} />
          </div>
          <div id={id} role="tabpanel" aria-labelledby={id + tab}>
            {tab === 0 && <Lesson {...lesson} {...{ snapshot, send }} />}
            {tab === 1 && (
              <Boundary>
                <LiveResults {...{ room, games }} rounds={classroom?.rounds ?? 0} />
              </Boundary>
            )}
            {tab === 2 && <ClassSettings {...{ snapshot, send }} />}
          </div>
        </div>
        <div className="parlour-sheet-actions">
          {isUnfinished(snapshot) ? <RaceControls room={session} /> : between}
        </div>
      </div>
      {question}
    </div>
  );
}
