import { Boundary, Button, later, Notice, useAsync, useExplanation } from '@parlour/react';
import { homeworkGames, type SetHomework } from '@parlour/rooms/homework';
import { GraduationCap, NotebookPen, Presentation, Undo2 } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { useLastRoom } from '../entrance/saved-rooms.ts';
import { useMembership } from '../entrance/use-membership.ts';
import { Fetched } from '../fetched.tsx';
import { GameName } from '../lobby/game-choice.tsx';
import { Panel } from '../lobby/panel.tsx';
import { useText } from '../text.ts';
import { SchoolPage, Sheet, useDay, useServer, type SchoolProps } from './page.tsx';
import { useSetHere } from './saved.ts';

const SetHomeworkForm = later(async () => (await import('./set-homework.tsx')).SetHomeworkForm);

export interface TeacherDeskProps extends SchoolProps {
  /** Show `Rooms` with this code. */
  onClass: (code: string) => void;
  /** Show `HomeworkResults` with this secret. */
  onHomework: (secret: string) => void;
}

function Desk(props: TeacherDeskProps): ReactElement {
  const { url, games, auth, onClass, onHomework } = props;
  const t = useText();
  const explain = useExplanation(t);
  const day = useDay();
  const server = useServer(props);
  const { enter, isBusy, refusal } = useMembership(
    url,
    null,
    (code) => code && onClass(code),
    auth,
  );
  const lastRoom = useLastRoom(url);
  const [setHere, remember] = useSetHere();
  const [isSetting, setIsSetting] = useState(false);
  const offered = useAsync(
    useMemo(() => (isSetting ? () => homeworkGames(server) : null), [isSetting, server]),
  );
  const own = setHere.filter((each) => each.url === url);

  function onSet({ secret, homework: { game, dueAt } }: SetHomework): void {
    remember([{ url, secret, game, dueAt }, ...setHere]);
    onHomework(secret);
  }

  if (isSetting) {
    const back = (): void => setIsSetting(false);
    return (
      <Fetched asked={offered}>
        {(ids) => (
          <Boundary onLeave={back}>
            <SetHomeworkForm
              {...{ server, onSet }}
              games={games.filter(({ id }) => ids.includes(id))}
              onBack={back}
            />
          </Boundary>
        )}
      </Fetched>
    );
  }
  return (
    <Sheet picture={<GraduationCap />} title={t('forTeachers')} note={t('forTeachersWhy')}>
      {refusal && <Notice reason={refusal}>{explain(refusal)}</Notice>}
      <Panel title={t('inClass')}>
        <p>{t('inClassWhy')}</p>
        <Button
          tone="primary"
          aria-disabled={isBusy}
          onClick={() => enter({ name: t('teacher'), classroom: true })}
        >
          <Presentation />
          {t('openClass')}
        </Button>
        {lastRoom && (
          <Button onClick={() => onClass(lastRoom)}>
            <Undo2 />
            {t('backToRoom', { code: lastRoom })}
          </Button>
        )}
      </Panel>
      <Panel title={t('homework')}>
        <p>{t('homeworkWhy')}</p>
        <Button tone="primary" onClick={() => setIsSetting(true)}>
          <NotebookPen />
          {t('setHomework')}
        </Button>
        {own.map(({ secret, game, dueAt }) => {
          const entry = games.find(({ id }) => id === game);
          return (
            <Button
              key={secret}
              className="parlour-homework-set"
              onClick={() => onHomework(secret)}
            >
              <span>{entry ? <GameName game={entry} /> : game}</span>{' '}
              <small>{t('due', { day: day(dueAt) })}</small>
            </Button>
          );
        })}
      </Panel>
    </Sheet>
  );
}

/** A teacher's way in: opens a class, sets homework, and lists the homework set on this device. */
export function TeacherDesk(props: TeacherDeskProps): ReactElement {
  return (
    <SchoolPage {...props}>
      <Desk {...props} />
    </SchoolPage>
  );
}
