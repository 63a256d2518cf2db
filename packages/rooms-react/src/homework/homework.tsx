import { ok, refuse } from '@parlour/core';
import {
  Notice,
  useAsync,
  useExplanation,
  useLatest,
  type GameEntry,
  type GameParts,
} from '@parlour/react';
import {
  openHomework,
  type Homework as Terms,
  type HomeworkDevice,
  type SavedChild,
} from '@parlour/rooms/homework';
import { useCallback, useState, type ReactElement } from 'react';
import { Fetched } from '../fetched.tsx';
import { GameName } from '../lobby/game-choice.tsx';
import { useText } from '../text.ts';
import { SchoolPage, Sheet, useDay, useServer, type SchoolProps } from './page.tsx';
import { Rounds } from './rounds.tsx';
import { useHomeworkDevice } from './use-device.ts';
import { Who } from './who.tsx';

export interface HomeworkProps extends SchoolProps {
  /** From the link for the class. */
  id: string;
}

interface OpenedProps {
  homework: Terms;
  entry: GameEntry;
  parts: GameParts;
  known: SavedChild[];
  device: HomeworkDevice;
}

function Opened({ homework, entry, parts, known, device }: OpenedProps): ReactElement {
  const t = useText();
  const explain = useExplanation(t);
  const day = useDay();
  const [token, setToken] = useState<string | null>(null);
  const child = known.find((each) => each.token === token);
  if (child) {
    return (
      <Rounds
        key={token}
        {...{ homework, parts, child, device }}
        onOtherChild={() => setToken(null)}
      />
    );
  }
  return (
    <Sheet
      picture={<entry.manifest.Icon />}
      title={<GameName game={entry} />}
      note={`${t('roundCount', { count: homework.rounds })} · ${t('due', { day: day(homework.dueAt) })}`}
    >
      {Date.now() > homework.dueAt ? (
        <Notice reason="homework-late">{explain('homework-late')}</Notice>
      ) : (
        <Who known={known} begin={(name) => device.begin(homework, name)} onChild={setToken} />
      )}
    </Sheet>
  );
}

/** A child's homework: their name, and then each round, played in the page. */
export function Homework(props: HomeworkProps): ReactElement {
  const { id } = props;
  const server = useServer(props);
  const games = useLatest(props.games);
  const [children, device] = useHomeworkDevice(server);
  const asked = useAsync(
    useCallback(async () => {
      const opened = await openHomework(server, id.slice(0, 100));
      if (!opened.ok) {
        return opened;
      }
      const entry = games.current.find((each) => each.id === opened.value.game);
      return entry
        ? ok({ homework: opened.value, entry, parts: await entry.load() })
        : refuse('game-unavailable');
    }, [server, id, games]),
  );
  return (
    <SchoolPage {...props}>
      <Fetched asked={asked}>
        {(opened) => (
          <Opened {...opened} known={children.filter((child) => child.id === id)} device={device} />
        )}
      </Fetched>
    </SchoolPage>
  );
}
