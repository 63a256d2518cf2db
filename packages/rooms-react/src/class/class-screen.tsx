import { AbacusSettingsProvider } from '@parlour/abacus-react';
import {
  Boundary,
  later,
  Notice,
  ParlourProvider,
  Surface,
  useExplanation,
  useSnapshot,
} from '@parlour/react';
import { useEffect, useState, type ReactElement } from 'react';
import { Standstill } from '../banners/standstill.tsx';
import type { InviteProps } from '../lobby/invite.tsx';
import { GameScreen, usePreloadedRace } from '../room/game-screens.tsx';
import type { RoomScreenProps } from '../room/room-screen.tsx';
import { entryFor } from '../room/selectors.ts';
import { useText } from '../text.ts';
import { Waiting } from './waiting.tsx';

const Teacher = later(async () => (await import('./teacher.tsx')).Teacher);
const Projector = later(async () => (await import('./projector.tsx')).Projector);

const OFFLINE_NOTICE_MS = 5000;

/** A class, as its teacher, its projector or a pupil sees it. */
export function ClassScreen(
  props: RoomScreenProps & { projectorLink: InviteProps['link'] },
): ReactElement {
  const { room, games, link, projectorLink, Frame } = props;
  const snapshot = useSnapshot(room);
  const { me, view, round, connection } = snapshot;
  const { members, classroom, playing, chosen, trouble } = snapshot.room;
  const explain = useExplanation(useText());
  const [refusal, setRefusal] = useState<string | null>(null);
  const role = members.find(({ id }) => id === me)?.role;
  const played = view === null ? undefined : entryFor(games, snapshot, playing);
  const next = entryFor(games, snapshot, chosen);
  const problem = trouble ?? (playing && !played && !role ? 'game-unavailable' : null);
  usePreloadedRace(role ? undefined : next);
  useEffect(() => setRefusal(null), [round]);
  useEffect(() => {
    const timeout =
      refusal === 'offline' ? setTimeout(() => setRefusal(null), OFFLINE_NOTICE_MS) : undefined;
    return () => clearTimeout(timeout);
  }, [refusal]);

  const pupil =
    played && playing ? (
      <AbacusSettingsProvider key={playing} settings={classroom?.abacus ?? {}}>
        <GameScreen
          entry={played}
          gameId={playing}
          room={room}
          isSetup={false}
          onSetupClose={() => {}}
          onRefused={setRefusal}
        />
      </AbacusSettingsProvider>
    ) : (
      <Waiting snapshot={snapshot} next={next} />
    );

  return (
    <Frame game={(!role && played) || null} button={null} isClass>
      <Surface className="parlour-game parlour-rooms-screen" data-connection={connection}>
        {problem && <Notice reason={problem}>{explain(problem)}</Notice>}
        {refusal && refusal !== 'offline' && (
          <Notice reason={refusal} onDismiss={() => setRefusal(null)}>
            {explain(refusal)}
          </Notice>
        )}
        <Standstill
          snapshot={snapshot}
          isGameShown={role !== 'teacher'}
          hasUnsent={refusal === 'offline'}
        />
        <ParlourProvider sound={Boolean(classroom?.sound) && role !== 'teacher'}>
          <Boundary>
            {role === 'teacher' && (
              <Teacher {...{ room, games, link, projectorLink }} onRefused={setRefusal} />
            )}
            {role === 'projector' && <Projector {...{ room, link }} game={played} />}
            {!role && pupil}
          </Boundary>
        </ParlourProvider>
      </Surface>
    </Frame>
  );
}
