import { LONGEST_NAME } from '@parlour/core';
import { Button, Choice, Disclosure, IconButton, Toggle } from '@parlour/react';
import { LONGEST_PASSWORD } from '@parlour/rooms/protocol';
import { Crown, LogOut, UserX } from 'lucide-react';
import type { ReactElement } from 'react';
import { OneLineForm } from './field.tsx';
import { Panel, Person, type PanelProps } from './panel.tsx';
import { useText } from './text.ts';

const COLOURS = [0, 1, 2, 3, 4, 5, 6, 7];

function Profile({ snapshot: { room, me }, ask }: PanelProps): ReactElement {
  const t = useText();
  const own = room.members.find(({ id }) => id === me);
  return (
    <Disclosure title={t('profile')}>
      <OneLineForm
        label={t('name')}
        action={t('rename')}
        initial={own?.name}
        maxLength={LONGEST_NAME}
        onSubmit={(name) => ask({ type: 'profile', name })}
      />
      <div className="parlour-rooms-colours">
        <Choice
          label={t('colour')}
          value={own?.colour}
          options={COLOURS.map((value) => ({
            value,
            label: <span className="parlour-unseen">{t('colourOf', { number: value + 1 })}</span>,
            picture: <span className="parlour-badge" data-colour={value} />,
          }))}
          onChange={(colour) => ask({ type: 'profile', colour })}
        />
      </div>
    </Disclosure>
  );
}

function Door({ snapshot: { room }, ask }: PanelProps): ReactElement {
  const t = useText();
  return (
    <Disclosure title={t('door')}>
      <Toggle
        label={t('lock')}
        checked={room.locked}
        onChange={(locked) => ask({ type: 'lock', locked })}
      />
      <OneLineForm
        label={t('newPassword')}
        action={t('setPassword')}
        maxLength={LONGEST_PASSWORD}
        autoCapitalize="off"
        onSubmit={(password) => ask({ type: 'password', password })}
      />
      {room.hasPassword && (
        <Button onClick={() => ask({ type: 'password', password: null })}>
          {t('clearPassword')}
        </Button>
      )}
    </Disclosure>
  );
}

export function Members(props: PanelProps): ReactElement {
  const { snapshot, ask } = props;
  const { room, me, mayControl } = snapshot;
  const t = useText();
  const people = room.members.map((member) => ({ ...member, computer: null }));
  const players = room.playing ? room.seats : room.lineUp;
  return (
    <Panel title={t('members')}>
      <ul className="parlour-rooms-people">
        {people.map(({ id, name, connected }, at) => (
          <Person
            key={id}
            {...{ people, at, name }}
            notes={[
              id === me && t('you'),
              id === room.host && t('host'),
              !players.some(({ member }) => member === id) && t('watching'),
              !connected && t('away'),
            ]}
          >
            {mayControl && id !== me && (
              <>
                <IconButton
                  tone="quiet"
                  label={t('makeHost', { name })}
                  disabled={!connected}
                  onClick={() => ask({ type: 'hand-over', member: id })}
                >
                  <Crown />
                </IconButton>
                <IconButton
                  tone="quiet"
                  label={t('remove', { name })}
                  onClick={() => ask({ type: 'remove', member: id })}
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
        {mayControl && <Door {...props} />}
      </div>
      <Button onClick={() => ask({ type: 'leave' })}>
        <LogOut />
        {t('leave')}
      </Button>
    </Panel>
  );
}
