import { listen, useLatest, useStored } from '@parlour/react';
import type { ServerAccess } from '@parlour/rooms';
import {
  createHomeworkDevice,
  savedHomeworkSchema,
  type HomeworkDevice,
  type SavedChild,
  type SavedHomework,
} from '@parlour/rooms/homework';
import { useEffect, useMemo } from 'react';

const RETRY_MS = 5000;
const NOTHING_SAVED: SavedHomework = { children: [] };

export const waitingOf = ({ rounds }: SavedChild): number =>
  rounds.filter(({ record }) => record !== undefined).length;

/** The children who have begun homework on this device. What they finish is sent until the server has it. */
export function useHomeworkDevice(server: ServerAccess): [SavedChild[], HomeworkDevice] {
  const [saved, save] = useStored('homework', savedHomeworkSchema, NOTHING_SAVED);
  const latest = useLatest(saved);
  const device = useMemo(
    () =>
      createHomeworkDevice(server, {
        read: () => latest.current,
        write: (next) => save(Object.assign(latest, { current: next }).current),
      }),
    [server, latest, save],
  );
  const children = saved.children.filter(({ url }) => url === server.url);
  const waiting = children.reduce((sum, child) => sum + waitingOf(child), 0);
  useEffect(() => {
    if (waiting === 0) {
      return;
    }
    let timeout: ReturnType<typeof setTimeout> | undefined;
    let isWanted = true;
    async function send(): Promise<void> {
      if (!(await device.send()) && isWanted) {
        clearTimeout(timeout);
        timeout = setTimeout(() => void send(), RETRY_MS);
      }
    }
    void send();
    const stop = listen(window, { online: () => void send() });
    return () => {
      isWanted = false;
      clearTimeout(timeout);
      stop();
    };
  }, [device, waiting]);
  return [children, device];
}
