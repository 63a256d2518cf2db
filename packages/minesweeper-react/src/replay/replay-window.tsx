import { ok, refuse, type Result } from '@parlour/core';
import { movesInHistory, openReplay, replayOf, type Replay } from '@parlour/minesweeper/replays';
import { Dialog, Notice, useAsync } from '@parlour/react';
import { useCallback, useMemo, type ReactElement } from 'react';
import { recordedMoves, type MinesweeperSession } from '../session.ts';
import { useText } from '../text.ts';
import { Player } from './player.tsx';

/** A room answers this many questions on its past at once, and then one in so many milliseconds. */
const ROOM_PACE = { burst: 150, ms: 25 };

interface ReplayWindowProps {
  /** Absent while it is being fetched. */
  replay?: Result<Replay>;
  onClose: () => void;
}

export function ReplayWindow({ replay, onClose }: ReplayWindowProps): ReactElement {
  const t = useText();
  const playback = useMemo(() => (replay?.ok ? openReplay(replay.value) : replay), [replay]);
  return (
    <Dialog title={t('replay')} className="parlour-ms-replay" onClose={onClose}>
      {playback?.ok ? (
        <Player playback={playback.value} />
      ) : (
        <div className="parlour-dialog-body">
          {playback ? (
            <Notice reason={playback.reason}>{t.reason(playback.reason) ?? t('noHistory')}</Notice>
          ) : (
            <p role="status">{t('fetchingMoves')}</p>
          )}
        </div>
      )}
    </Dialog>
  );
}

async function replayIn(session: MinesweeperSession, signal: AbortSignal): Promise<Result<Replay>> {
  const { view } = session.getSnapshot();
  const recorded = recordedMoves(session);
  if (recorded) {
    return ok(replayOf(view, recorded));
  }
  const history = await session.history();
  if (!history.ok) {
    return history;
  }
  const moves = await movesInHistory({
    moves: history.value.moves,
    async viewAt(step) {
      if (step > ROOM_PACE.burst) {
        await new Promise((resolve) => setTimeout(resolve, ROOM_PACE.ms));
      }
      signal.throwIfAborted();
      return history.value.viewAt(step);
    },
  });
  return ok(replayOf(view, moves));
}

const UNFETCHED = refuse('moves-unfetched');

/** The replay of the session's finished game. */
export function SessionReplay(props: {
  session: MinesweeperSession;
  onClose: () => void;
}): ReactElement {
  const { session, onClose } = props;
  const { status, value } = useAsync(
    useCallback((signal: AbortSignal) => replayIn(session, signal), [session]),
  );
  return <ReplayWindow replay={status === 'failed' ? UNFETCHED : value} onClose={onClose} />;
}
