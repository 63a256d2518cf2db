import type { Auth } from './auth.ts';
import { readCode } from './code.ts';
import { after } from './platform.ts';
import { createRoom, joinRoom, RoomError, type Room } from './room.ts';
import { tokenFor, withoutWayBack, withToken, type SavedRooms } from './saved-rooms.ts';

const RETRY_MS = 2000;
/** After these, a token will never work again. */
const FINAL = ['left', 'removed', 'wrong-token', 'no-such-room'];

export interface JoinRequest {
  name: string;
  /** Without one, a room is opened. */
  code?: string;
  password?: string;
  /** The room that is opened is a class. */
  classroom?: boolean;
  projector?: boolean;
}

export interface MembershipSnapshot {
  room: Room | null;
  /** While `enter` awaits its answer. */
  isBusy: boolean;
  /** Why this device is not in the room. */
  refusal: string | null;
}

/** One device's place in a server's rooms: it keeps the tokens, and tries again until it is in. */
export interface Membership {
  getSnapshot(): MembershipSnapshot;
  subscribe(listener: () => void): () => void;
  /** Opens or joins a room, saves its token, and gives its code for `stayIn`. `null` if refused. */
  enter(request: JoinRequest): Promise<string | null>;
  /** Stays in a room by its saved token, if there is one, until the returned function is called. */
  stayIn(code: string, onLeft?: () => void): () => void;
  clearRefusal(): void;
  /** Disconnects from a room that was entered, and that `stayIn` has not taken over. */
  close(): void;
}

const reasonOf = (error: unknown): string =>
  error instanceof RoomError ? error.reason : 'unreachable';

export function createMembership(
  url: string,
  store: { read(): SavedRooms; write(saved: SavedRooms): unknown },
  auth?: Auth,
): Membership {
  const options = { url, auth, whileOffline: 'refuse' } as const;
  const listeners = new Set<() => void>();
  let snapshot: MembershipSnapshot = { room: null, isBusy: false, refusal: null };
  /** A room just entered, for `stayIn` to take over rather than connect again. */
  let entered: Room | null = null;

  function update(change: Partial<MembershipSnapshot>): void {
    snapshot = { ...snapshot, ...change };
    listeners.forEach((listener) => listener());
  }

  const noteVisit = (code: string): unknown =>
    store.write({ ...store.read(), last: { url, code, at: Date.now() } });

  function giveUpToken(code: string, token: string, mayReturn: boolean): void {
    const room = { url, code };
    const saved = mayReturn ? store.read() : withoutWayBack(store.read(), room);
    // Another tab may have joined afresh meanwhile.
    if (tokenFor(saved.seats, room) === token) {
      const formerSeats = withToken(saved.formerSeats, room, token);
      store.write({ ...saved, seats: withToken(saved.seats, room), formerSeats });
    }
  }

  function close(): void {
    entered?.close();
    entered = null;
  }

  async function enter(request: JoinRequest): Promise<string | null> {
    const { name, code: typed, password, classroom, projector } = request;
    const wanted = { url, code: readCode(typed ?? '') ?? '' };
    const { seats, formerSeats } = store.read();
    if (snapshot.isBusy || tokenFor(seats, wanted)) {
      return snapshot.isBusy ? null : wanted.code;
    }
    update({ isBusy: true });
    const formerToken = tokenFor(formerSeats, wanted);
    const entering =
      typed === undefined
        ? createRoom({ ...options, name, classroom })
        : joinRoom({ ...options, name, password, formerToken, projector, code: typed });
    const room = await entering.catch(reasonOf);
    const saved = store.read();
    if (typeof room === 'string') {
      if (room === 'no-such-room') {
        store.write(withoutWayBack(saved, wanted));
      }
      update({ isBusy: false, refusal: room });
      return null;
    }
    const { code, token } = room;
    close();
    entered = room;
    // A class's tablets are shared, so they keep no child's name.
    const kept = room.getSnapshot().room.classroom ? saved.name : name;
    store.write({ ...saved, name: kept, seats: withToken(saved.seats, { url, code }, token) });
    update({ isBusy: false, refusal: null });
    return code;
  }

  function stayIn(code: string, onLeft?: () => void): () => void {
    const token = tokenFor(store.read().seats, { url, code }) ?? '';
    let isWanted = true;
    let release = (): void => {};

    function onClosed(reason: string, hadCompany = false): void {
      update({ room: null, refusal: reason === 'left' ? null : reason });
      if (FINAL.includes(reason)) {
        release = () => {};
        giveUpToken(code, token, reason === 'left' && hadCompany);
      } else {
        release = after(RETRY_MS, () => void connect());
      }
      if (reason === 'left') {
        onLeft?.();
      }
    }

    async function connect(): Promise<void> {
      const ready = entered?.token === token ? entered : null;
      entered = ready ? null : entered;
      const room = ready ?? (await joinRoom({ ...options, code, token }).catch(reasonOf));
      if (typeof room === 'string') {
        return isWanted ? onClosed(room) : undefined;
      }
      if (!isWanted) {
        return room.close();
      }
      release = () => {
        room.close();
        noteVisit(code);
      };
      room.subscribe(() => {
        const { closedFor, me, room: info } = room.getSnapshot();
        if (closedFor && isWanted) {
          onClosed(
            closedFor,
            info.members.some(({ id }) => id !== me),
          );
        }
      });
      noteVisit(code);
      update({ room, refusal: null });
    }

    if (token) {
      void connect();
    }
    return () => {
      isWanted = false;
      release();
      update({ room: null });
    };
  }

  return {
    getSnapshot: () => snapshot,
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    clearRefusal: () => update({ refusal: null }),
    enter,
    stayIn,
    close,
  };
}
