import { useLatest, useSettled } from '@parlour/react';
import { classDoor, readCode, type ClassDoor, type ServerAccess } from '@parlour/rooms';
import { useEffect, useState } from 'react';

/** A server from before classes never answers. */
const PATIENCE_MS = 1500;
/** Others take names, and the teacher may change how names are given. */
const REFRESH_MS = 4000;

/** The door of the class with that code. `null` for any other room, and `undefined` while asking. */
export function useClassDoor(
  server: ServerAccess,
  given: string | null,
): ClassDoor | null | undefined {
  const code = readCode(given ?? '');
  const { url } = server;
  const latest = useLatest(server);
  const [found, setFound] = useState<{ code: string; door: ClassDoor | null } | null>(null);
  const hasWaited = useSettled(code, PATIENCE_MS);
  useEffect(() => {
    let timeout: ReturnType<typeof setTimeout> | undefined;
    let isWanted = true;
    async function look(code: string, before: ClassDoor | null): Promise<void> {
      const answer = await classDoor({ url, auth: latest.current.auth }, code);
      const door = answer.ok ? answer.value : answer.reason === 'no-such-room' ? null : before;
      if (isWanted) {
        setFound({ code, door });
        timeout = door ? setTimeout(() => void look(code, door), REFRESH_MS) : undefined;
      }
    }
    void (code && look(code, null));
    return () => {
      isWanted = false;
      clearTimeout(timeout);
    };
  }, [url, code, latest]);
  return found?.code === code ? found.door : code && !hasWaited ? undefined : null;
}
