import { LONGEST_NAME } from '@parlour/core';
import { Button, Choice, Disclosure, IconButton, SettlingButton, Toggle } from '@parlour/react';
import { LONGEST_PASSWORD } from '@parlour/rooms/protocol';
import { Crown, LogOut, UserX } from 'lucide-react';
import type { ReactElement } from 'react';
import { OneLineForm } from '../field.tsx';
import { Panel, Person } from './panel.tsx';
import { isUnfinished } from '../room/selectors.ts';
import type { RoomPartProps } from '../room/use-commands.tsx';
import { useText } from '../text.ts';

const COLOURS = [0, 1, 2, 3, 4, 5, 6, 7];

function Profile({ snapshot: { room, me, server }, send }: RoomPartProps): ReactElement {
  const t = useText();
  const own = room.members.find(({ id }) => id === me);
  return (
    <Disclosure title={t(server.hasAccounts ? 'yourColour' : 'profile')}>
      {!server.hasAccounts && (
        <OneLineForm
          label={t('name')}
          action={t('rename')}
          initial={own?.name}
          maxLength={LONGEST_NAME}
          onSubmit={(name) => send({ type: 'profile', name })}
        />
      )}
      <div className="parlour-rooms-colours">
        <Choice
          label={t('colour')}
          value={own?.colour}
          options={COLOURS.map((value) => ({
            value,
            label: <span className="parlour-unseen">{t('colourOf', { number: value + 1 })}</span>,
            picture: <span className="parlour-badge" data-colour={value} />,
          }))}
          onChange={(colour) => send({ type: 'profile', colour })}
        />
      </div>
    </Disclosure>
  );
}

function Access({ snapshot: { room }, send }: RoomPartProps): ReactElement {
  const t = useText();
  return (
    <Disclosure title={t('access')}>
      <Toggle
        label={t('lock')}
        checked={room.locked}
        onChange={(locked) => send({ type: 'lock', locked })}
      />
      <OneLineForm
        label={t('newPassword')}
        action={t('setPassword')}
        maxLength={LONGEST_PASSWORD}
        autoCapitalize="off"
        onSubmit={(password) => send({ type: 'password', password })}
      />
      {room.hasPassword && (
        <Button onClick={() => send({ type: 'password', password: null })}>
          {t('clearPassword')}
        </Button>
      )}
    </Disclosure>
  );
}

function Removed({ snapshot: { room }, send }: RoomPartProps): ReactElement | null {
  const t = useText();
  const { removed = [] } = room;
  return removed.length === 0 ? null : (
    <Disclosure title={t('removedMembers')}>
      <ul className="parlour-rooms-people">
        {removed.map(({ id, name }) => (
          <li key={id} className="parlour-rooms-person parlour-rooms-removed">
            <bdi>{name}</bdi>
            <SettlingButton
              moment={removed.length}
              aria-label={t('readmitName', { name })}
              onClick={() => send({ type: 'readmit', member: id })}
            >
              {t('readmit')}
            </SettlingButton>
          </li>
        ))}
      </ul>
    </Disclosure>
  );
}

export function Members(props: RoomPartProps): ReactElement {
  const { snapshot, send } = props;
  const { room, me, mayControl } = snapshot;
  const t = useText();
  const people = room.members.map((member) => ({ ...member, computer: null }));
  const players = room.playing ? room.seats : room.lineUp;
  const host = room.absentHost ?? room.host;

  const handOver = (member: string, name: string): void =>
    send(
      { type: 'hand-over', member },
      {
        title: t('makeHostTitle', { name }),
        consequence: t('makeHostWhy'),
        confirmLabel: t('handOver'),
      },
    );
  const remove = (member: string, name: string): void =>
    send(
      { type: 'remove', member },
      {
        title: t('removeTitle', { name }),
        consequence: t(snapshot.server.hasAccounts ? 'removeWhyAccount' : 'removeWhy', { name }),
        confirmLabel: t('removeConfirm'),
      },
    );

  function leave(): void {
    const isLast = room.members.length === 1;
    const losses = [
      isLast && t('leaveCloses'),
      !isLast && me === host && t('leaveAsHost'),
      !isLast && snapshot.seats.length > 0 && isUnfinished(snapshot) && t('leaveSeat'),
    ];
    const consequence = losses.filter(Boolean).join(' ');
    const question = { title: t('leaveTitle'), consequence, confirmLabel: t('leaveConfirm') };
    send({ type: 'leave' }, consequence ? question : undefined);
  }

  return (
    <Panel title={t('members')}>
      <ul className="parlour-rooms-people">
        {people.map(({ id, name, connected }, at) => (
          <Person
            key={id}
            {...{ people, at, name }}
            notes={[
              id === me && t('you'),
              id === host && t('host'),
              id !== host && id === room.host && t('standIn'),
              !players.some(({ member }) => member === id) && t('watching'),
              !connected && t('away'),
            ]}
          >
            {mayControl && id !== me && id !== host && (
              <>
                <IconButton
                  tone="quiet"
                  label={t('makeHost', { name })}
                  disabled={!connected}
                  onClick={() => handOver(id, name)}
                >
                  <Crown />
                </IconButton>
                <IconButton
                  tone="quiet"
                  label={t('remove', { name })}
                  onClick={() => remove(id, name)}
                >
                  <UserX />
                </IconButton>
              </>
            )}
          </Person>
        ))}
      </ul>
      <div>
        <Profile {...props} />
        {mayControl && <Access {...props} />}
        {mayControl && <Removed {...props} />}
      </div>
      <Button onClick={leave}>
        <LogOut />
        {t('leave')}
      </Button>
    </Panel>
  );
}
