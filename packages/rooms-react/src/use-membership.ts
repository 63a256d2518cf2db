import { useStored } from '@parlour/react';
import { createRoom, joinRoom, readCode, RoomError, type Room } from '@parlour/rooms';
import { useCallback, useEffect, useRef, useState, useSyncExternalStore } from 'react';
import * as v from 'valibot';

/** Rooms last a day, so older seats are of no use. */
const SEATS_KEPT = 20;
const RETRY_MS = 2000;
const FOR_GOOD = ['left', 'removed', 'wrong-token', 'no-such-room'];

const keptSchema = v.object({
  name: v.string(),
  seats: v.array(v.object({ url: v.string(), code: v.string(), token: v.string() })),
});
const NOTHING_KEPT: v.InferOutput<typeof keptSchema> = { name: '', seats: [] };

export interface Knock {
  name: string;
  /** Without one, a room is opened. */
  code?: string;
  password?: string;
}

export interface Membership {
  room: Room | null;
  /** The name last used on this device. */
  name: string;
  /** On the way back to a seat that this device had. */
  isReturning: boolean;
  isBusy: boolean;
  refusal: string | null;
  enter(knock: Knock): void;
}

const reasonOf = (error: unknown): string =>
  error instanceof RoomError ? error.reason : 'unreachable';
const never = (): (() => void) => () => {};

/** Keeps this device in the room with that code, by the token that it was given there. */
export function useMembership(
  url: string,
  given: string | null,
  onCodeChange: (code: string | null) => void,
): Membership {
  const code = given === null ? null : readCode(given);
  const [kept, keep] = useStored('rooms', keptSchema, NOTHING_KEPT);
  const isHydrated = useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
  const [room, setRoom] = useState<Room | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [isBusy, setIsBusy] = useState(false);
  const token = kept.seats.find((seat) => seat.url === url && seat.code === code)?.token;
  /** A room just entered, for the effect below to take over rather than connect again. */
  const entered = useRef<Room | null>(null);
  const latest = useRef({ kept, keep, onCodeChange, isMounted: true });
  useEffect(() => {
    latest.current = { kept, keep, onCodeChange, isMounted: true };
    return () => {
      latest.current.isMounted = false;
    };
  });

  useEffect(() => setRefusal(null), [code]);

  const keepSeat = useCallback(
    (at: string, seatToken: string | null, name?: string) => {
      const { kept, keep } = latest.current;
      const others = kept.seats.filter((seat) => seat.url !== url || seat.code !== at);
      const seats = seatToken ? [{ url, code: at, token: seatToken }, ...others] : others;
      keep({ name: name ?? kept.name, seats: seats.slice(0, SEATS_KEPT) });
    },
    [url],
  );

  useEffect(() => {
    if (!code || !token) {
      return;
    }
    let isWanted = true;
    let release = (): void => {};
    function end(reason: string, at: string): void {
      setRefusal(reason === 'left' ? null : reason);
      if (FOR_GOOD.includes(reason)) {
        keepSeat(at, null);
      } else {
        const retry = setTimeout(() => void stay(at), RETRY_MS);
        release = () => clearTimeout(retry);
      }
      if (reason === 'left') {
        latest.current.onCodeChange(null);
      }
    }
    async function stay(at: string): Promise<void> {
      const ready = entered.current?.token === token ? entered.current : null;
      entered.current = null;
      const joined = ready ?? (await joinRoom({ url, code: at, token }).catch(reasonOf));
      if (typeof joined === 'string') {
        return isWanted ? end(joined, at) : undefined;
      }
      if (!isWanted) {
        return joined.close();
      }
      release = joined.close;
      setRoom(joined);
      setRefusal(null);
      joined.subscribe(() => {
        const { closedFor } = joined.getSnapshot();
        if (closedFor && isWanted) {
          setRoom(null);
          end(closedFor, at);
        }
      });
    }
    void stay(code);
    return () => {
      isWanted = false;
      release();
      setRoom(null);
    };
  }, [url, code, token, keepSeat]);

  async function enter({ name, code: wanted, password }: Knock): Promise<void> {
    const own = kept.seats.find((seat) => seat.url === url && seat.code === readCode(wanted ?? ''));
    if (own) {
      onCodeChange(own.code);
      return;
    }
    setIsBusy(true);
    const entering =
      wanted === undefined
        ? createRoom({ url, name })
        : joinRoom({ url, name, password, code: wanted });
    const joined = await entering.catch(reasonOf);
    setIsBusy(false);
    setRefusal(typeof joined === 'string' ? joined : null);
    if (typeof joined === 'string') {
      return;
    }
    entered.current = joined;
    keepSeat(joined.code, joined.token, name);
    if (!latest.current.isMounted) {
      joined.close();
    } else if (joined.code !== code) {
      latest.current.onCodeChange(joined.code);
    }
  }

  const isReturning = token !== undefined || (code !== null && !isHydrated);
  return {
    room,
    name: kept.name,
    isReturning,
    isBusy,
    refusal,
    enter: (knock) => void enter(knock),
  };
}
