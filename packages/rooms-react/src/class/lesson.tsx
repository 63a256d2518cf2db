import { CopyLink, type GameEntry } from '@parlour/react';
import type { ReactElement } from 'react';
import { GameChoice } from '../lobby/game-choice.tsx';
import { Invite, type InviteProps } from '../lobby/invite.tsx';
import { Panel } from '../lobby/panel.tsx';
import { TimeLimit } from '../lobby/time-limit.tsx';
import { isUnfinished, racedIn, raceOf } from '../room/selectors.ts';
import type { RoomPartProps } from '../room/use-commands.tsx';
import { useText } from '../text.ts';
import { Naming } from './class-settings.tsx';
import { Pupils } from './pupils.tsx';

export interface LessonProps extends RoomPartProps {
  games: GameEntry[];
  link: InviteProps['link'];
  projectorLink: InviteProps['link'];
}

/** Who is here and what comes next. During a round it shows only the children. */
export function Lesson({ games, link, projectorLink, ...part }: LessonProps): ReactElement {
  const { snapshot, send } = part;
  const t = useText();
  const chosen = racedIn(snapshot, snapshot.room.chosen);
  const isRunning = isUnfinished(snapshot);
  return (
    <div className="parlour-class-columns" data-running={isRunning ? '' : undefined}>
      {!isRunning && (
        <div className="parlour-rooms-column">
          <Invite code={snapshot.room.code} link={link} />
          {projectorLink && <CopyLink label={t('projectorLink')} url={projectorLink.url} />}
          {!snapshot.server.hasAccounts && <Naming {...part} />}
        </div>
      )}
      <div className="parlour-rooms-column">
        {!isRunning && (
          <Panel title={t('game')}>
            <GameChoice
              games={games.filter(({ id }) => raceOf(snapshot, id))}
              value={chosen}
              onChange={(id) => send({ type: 'choose', game: raceOf(snapshot, id) ?? id })}
            />
            {chosen && <TimeLimit {...part} />}
          </Panel>
        )}
        <Pupils {...part} />
      </div>
    </div>
  );
}
