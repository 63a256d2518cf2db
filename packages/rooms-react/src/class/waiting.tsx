import { useArrivalFocus, type GameEntry } from '@parlour/react';
import type { RoomSnapshot } from '@parlour/rooms';
import { Smile } from 'lucide-react';
import type { ReactElement } from 'react';
import { useText } from '../text.ts';

/** A pupil between rounds: their name, large enough for the teacher to read in passing. */
export function Waiting({
  snapshot,
  next,
}: {
  snapshot: RoomSnapshot;
  next?: GameEntry;
}): ReactElement {
  const t = useText();
  const heading = useArrivalFocus<HTMLHeadingElement>();
  const { name, colour } = snapshot.room.members.find(({ id }) => id === snapshot.me) ?? {};
  return (
    <div className="parlour-table parlour-rooms">
      <div className="parlour-class-waiting" data-colour={colour}>
        <Smile />
        <h2 ref={heading} tabIndex={-1}>
          <bdi>{name}</bdi>
        </h2>
        <p role="status">
          {next && <next.manifest.Icon aria-hidden="true" />}
          {t('waitForTeacher')}
        </p>
      </div>
    </div>
  );
}
