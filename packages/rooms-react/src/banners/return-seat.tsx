import { IconButton, SettlingButton } from '@parlour/react';
import { X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { isHere, nameOf } from '../room/selectors.ts';
import type { RoomPartProps } from '../room/use-commands.tsx';
import { useText } from '../text.ts';
import { Banner } from './banner.tsx';

interface ReturnSeatProps extends RoomPartProps {
  seat: number;
  mayDismiss?: boolean;
}

/** Offers a seat back to the member it was given from. Only those concerned see it. */
export function ReturnSeat(props: ReturnSeatProps): ReactElement | null {
  const { snapshot, send, seat, mayDismiss } = props;
  const { room, me, mayControl } = snapshot;
  const { member: holder, givenFrom, name = '' } = room.seats[seat] ?? {};
  const t = useText();
  const [isDismissed, setIsDismissed] = useState(false);
  const isMine = givenFrom === me;
  const mayReturn = mayControl || holder === me || (isMine && !isHere(snapshot, holder));
  if (!givenFrom || isDismissed || !(isMine || mayReturn)) {
    return null;
  }
  const ownText = mayReturn ? t('seatGiven') : t('seatHeld', { name });
  return (
    <Banner text={isMine ? ownText : t('isBack', { name: nameOf(snapshot, givenFrom) })}>
      {mayReturn && (
        <SettlingButton onClick={() => send({ type: 'assign', seat, member: givenFrom })}>
          {t(isMine ? 'takeBack' : 'giveBack')}
        </SettlingButton>
      )}
      {mayDismiss && (
        <IconButton tone="quiet" label={t('notNow')} onClick={() => setIsDismissed(true)}>
          <X />
        </IconButton>
      )}
    </Banner>
  );
}
