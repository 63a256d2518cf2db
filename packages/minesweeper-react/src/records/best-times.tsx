import { ok } from '@parlour/core';
import type { Entry } from '@parlour/minesweeper/records';
import { replayFor, type Replay, type Replays } from '@parlour/minesweeper/replays';
import { Boundary, Button, later, useLanguage } from '@parlour/react';
import { Play } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { exactSeconds, pace, percent } from '../figures.ts';
import { useText } from '../text.ts';

const ReplayWindow = later(async () => (await import('../replay/replay-window.tsx')).ReplayWindow);

const HEADINGS = ['time', 'threeBV', 'pace', 'efficiency', 'throughput', 'date'] as const;

/** A table of games, in which the time of each that has a replay is a button. */
export function BestTimes({ best, replays }: { best: Entry[]; replays: Replays }): ReactElement {
  const t = useText();
  const language = useLanguage();
  const [watched, setWatched] = useState<Replay | null>(null);
  const replay = useMemo(() => watched && ok(watched), [watched]);
  const close = (): void => setWatched(null);

  function row(game: Entry): ReactElement {
    const [id, at, ms, threeBV, clicks, wasted] = game;
    const kept = replayFor(replays, game);
    const seconds = exactSeconds(ms, language);
    return (
      <tr key={id}>
        <td>
          {kept ? (
            <Button
              aria-haspopup="dialog"
              aria-label={t('replayOf', { seconds })}
              onClick={() => setWatched(kept)}
            >
              <Play fill="currentColor" />
              {seconds}
            </Button>
          ) : (
            seconds
          )}
        </td>
        <td>{threeBV}</td>
        <td>{pace(threeBV, ms, language)}</td>
        <td>{wasted === undefined ? '–' : percent(threeBV / (clicks + wasted || 1), language)}</td>
        <td>{percent(threeBV / (clicks || 1), language)}</td>
        <td>{new Date(at * 1000).toLocaleDateString(language, { dateStyle: 'short' })}</td>
      </tr>
    );
  }

  return (
    <>
      <table className="parlour-ms-well" aria-label={t('bestTimes')}>
        <thead>
          <tr>
            {HEADINGS.map((heading) => (
              <th key={heading}>{t(heading)}</th>
            ))}
          </tr>
        </thead>
        <tbody>{best.map(row)}</tbody>
      </table>
      {replay && (
        <Boundary onLeave={close}>
          <ReplayWindow replay={replay} onClose={close} />
        </Boundary>
      )}
    </>
  );
}
