import { Button, Confirm, IconButton, SettlingButton, useSnapshot } from '@parlour/react';
import type { Room } from '@parlour/rooms';
import { Flag, Pause, Play } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useText } from '../text.ts';

/** The host's hold on a race that is under way. */
export function RaceControls({
  room,
  isCompact,
}: {
  room: Room;
  isCompact?: boolean;
}): ReactElement {
  const t = useText();
  const { paused } = useSnapshot(room);
  const [isAsking, setIsAsking] = useState(false);
  const label = t(paused ? 'resumeAll' : 'pauseAll');
  const icon = paused ? <Play /> : <Pause />;
  const toggle = (): void => void (paused ? room.resume() : room.pause());
  function finish(): void {
    setIsAsking(false);
    void room.command({ type: 'finish' });
  }
  return (
    <>
      {isCompact ? (
        <>
          <IconButton label={label} onClick={toggle}>
            {icon}
          </IconButton>
          <IconButton label={t('finishNow')} onClick={() => setIsAsking(true)}>
            <Flag />
          </IconButton>
        </>
      ) : (
        <>
          <SettlingButton onClick={toggle}>
            {icon}
            {label}
          </SettlingButton>
          <Button tone="primary" onClick={() => setIsAsking(true)}>
            <Flag />
            {t('finishNow')}
          </Button>
        </>
      )}
      {isAsking && (
        <Confirm
          title={t('finishTitle')}
          confirmLabel={t('finishConfirm')}
          onConfirm={finish}
          onCancel={() => setIsAsking(false)}
        >
          {t('finishWhy')}
        </Confirm>
      )}
    </>
  );
}
