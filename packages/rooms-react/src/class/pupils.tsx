import { LONGEST_NAME, type Standing } from '@parlour/core';
import { Button, Dialog, Disclosure, SettlingButton } from '@parlour/react';
import type { Member } from '@parlour/rooms';
import { WifiOff } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { OneLineForm } from '../field.tsx';
import { Panel } from '../lobby/panel.tsx';
import { standingsIn } from '../race/own-session.ts';
import { Bar, Progress } from '../race/standings.tsx';
import type { RoomPartProps } from '../room/use-commands.tsx';
import { useText } from '../text.ts';

function PupilDialog(props: RoomPartProps & { pupil: Member; onClose: () => void }): ReactElement {
  const { snapshot, send, pupil, onClose } = props;
  const { id: member, name } = pupil;
  const t = useText();
  function remove(): void {
    const consequence = t(snapshot.server.hasAccounts ? 'removeWhyAccount' : 'removePupilWhy', {
      name,
    });
    onClose();
    send(
      { type: 'remove', member },
      {
        title: t('removeTitle', { name }),
        consequence,
        confirmLabel: t('removeConfirm', { name }),
      },
    );
  }
  return (
    <Dialog title={name} onClose={onClose}>
      <div className="parlour-dialog-body parlour-rooms-column">
        <OneLineForm
          label={t('theirName')}
          action={t('rename')}
          initial={name}
          maxLength={LONGEST_NAME}
          onSubmit={(typed) => {
            send({ type: 'rename', member, name: typed });
            onClose();
          }}
        />
        <SettlingButton onClick={remove}>{t('remove', { name })}</SettlingButton>
      </div>
    </Dialog>
  );
}

/** Every child, with their progress during a round. They keep their places, so that a tap finds its child. */
export function Pupils({ snapshot, send }: RoomPartProps): ReactElement {
  const { members, seats, removed = [] } = snapshot.room;
  const t = useText();
  const [opened, setOpened] = useState<string | null>(null);
  const pupils = members.filter(({ role }) => !role);
  const gone = pupils.filter(({ connected }) => !connected);
  const standings = new Map<string | null | undefined, Standing>(
    standingsIn(snapshot).map((standing) => [seats[standing.seat]?.member, standing]),
  );
  const finished = [...standings.values()].filter(({ status }) => status === 'finished').length;
  const pupil = pupils.find(({ id }) => id === opened);

  return (
    <Panel title={t('headCount', { count: pupils.length - gone.length })}>
      <p className="parlour-rooms-note" role="status">
        {[
          pupils.length === 0 && t('noPupils'),
          standings.size > 0 && t('finishedOf', { finished, all: standings.size }),
          gone.length > 0 && t('droppedOff', { names: gone.map(({ name }) => name).join(', ') }),
        ]
          .filter(Boolean)
          .join(' · ')}
      </p>
      <ul className="parlour-class-pupils" aria-label={t('pupils')}>
        {pupils.map(({ id, name, colour, connected }) => {
          const standing = standings.get(id);
          return (
            <li key={id} data-colour={colour} data-away={connected ? undefined : ''}>
              <Button aria-haspopup="dialog" onClick={() => setOpened(id)}>
                <bdi>{name}</bdi>
                {!connected && standing?.status !== 'away' && (
                  <WifiOff role="img" aria-label={t('away')} />
                )}
                {standing && <Progress standing={standing} />}
                {standing && <Bar {...standing} />}
              </Button>
            </li>
          );
        })}
      </ul>
      {removed.length > 0 && (
        <Disclosure title={t('removedMembers')}>
          <ul className="parlour-rooms-people">
            {removed.map(({ id, name }) => (
              <li key={id} className="parlour-rooms-person parlour-rooms-removed">
                <bdi>{name || t('projector')}</bdi>
                <SettlingButton
                  aria-label={t('readmitName', { name })}
                  onClick={() => send({ type: 'readmit', member: id })}
                >
                  {t('readmit')}
                </SettlingButton>
              </li>
            ))}
          </ul>
        </Disclosure>
      )}
      {pupil && <PupilDialog {...{ snapshot, send, pupil }} onClose={() => setOpened(null)} />}
    </Panel>
  );
}
