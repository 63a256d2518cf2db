import { useBeforePaint } from '@parlour/react';
import {
  createMembership,
  readCode,
  type Auth,
  type JoinRequest,
  type MembershipSnapshot,
} from '@parlour/rooms';
import { useEffect, useMemo, useRef, useSyncExternalStore } from 'react';
import { useSavedRooms } from './saved-rooms.ts';

export interface MembershipState extends MembershipSnapshot {
  /** The name last used on this device. */
  name: string;
  /** On the way back to a seat that this device had. */
  isReturning: boolean;
  enter(request: JoinRequest): void;
}

const never = (): (() => void) => () => {};

/** Keeps this device in the room with that code, by the token that it was given there. */
export function useMembership(
  url: string,
  given: string | null,
  onCodeChange: (code: string | null) => void,
  auth?: Auth,
  isProjector = false,
): MembershipState {
  const code = given === null ? null : readCode(given);
  const [saved, save] = useSavedRooms(isProjector);
  const token = saved.seats.find((seat) => seat.url === url && seat.code === code)?.token;
  const isHydrated = useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
  const latest = useRef({ saved, onCodeChange, auth, isMounted: true });
  useBeforePaint(() => {
    latest.current = { saved, onCodeChange, auth, isMounted: true };
    return () => void (latest.current.isMounted = false);
  });
  const membership = useMemo(
    () =>
      createMembership(
        url,
        {
          read: () => latest.current.saved,
          write: (next) => save((latest.current.saved = next)),
        },
        () => {
          const { auth } = latest.current;
          return typeof auth === 'function' ? auth() : auth;
        },
      ),
    [url, save],
  );
  const { subscribe, getSnapshot } = membership;
  const snapshot = useSyncExternalStore(subscribe, getSnapshot, getSnapshot);

  useEffect(() => membership.close, [membership]);
  useEffect(() => membership.clearRefusal(), [membership, code]);
  useEffect(
    () =>
      code && token ? membership.stayIn(code, () => latest.current.onCodeChange(null)) : undefined,
    [membership, code, token],
  );

  async function enter(request: JoinRequest): Promise<void> {
    const entered = await membership.enter(request);
    if (!latest.current.isMounted) {
      membership.close();
    } else if (entered && entered !== code) {
      latest.current.onCodeChange(entered);
    } else if (!code && /^name-(taken|not-listed)$/.test(membership.getSnapshot().refusal ?? '')) {
      // The class's own door has the list to pick from.
      latest.current.onCodeChange(readCode(request.code ?? ''));
    }
  }

  return {
    ...snapshot,
    name: saved.name,
    isReturning: token !== undefined || (code !== null && !isHydrated),
    enter: (request) => void enter(request),
  };
}
