import { SettlingButton } from '@parlour/react';
import type { ReactElement } from 'react';
import { nameOf } from '../room/selectors.ts';
import type { RoomPartProps } from '../room/use-commands.tsx';
import { useText } from '../text.ts';
import { Banner } from './banner.tsx';

/** After a match: a guest's way to ask for another, and the host's way to agree. */
export function Rematch(props: RoomPartProps & { onRematch: () => void }): ReactElement | null {
  const { snapshot, send, onRematch } = props;
  const { room, me, mayControl } = snapshot;
  const t = useText();
  // A server of the first release has no such list, and takes no such request.
  if (!room.rematchRequests) {
    return null;
  }
  const [first, ...others] = room.rematchRequests.filter((id) => id !== me);
  if (mayControl) {
    const name = nameOf(snapshot, first);
    return first ? (
      <Banner
        text={t(others.length > 0 ? 'wantRematch' : 'wantsRematch', { name, more: others.length })}
      >
        <SettlingButton tone="primary" onClick={onRematch}>
          {t('rematch')}
        </SettlingButton>
      </Banner>
    ) : null;
  }
  return room.rematchRequests.includes(me) ? (
    <Banner text={t('askedRematch', { name: nameOf(snapshot, room.host) })} />
  ) : (
    <Banner text={t('another')}>
      <SettlingButton onClick={() => send({ type: 'ask-rematch' })}>
        {t('askRematch')}
      </SettlingButton>
    </Banner>
  );
}
