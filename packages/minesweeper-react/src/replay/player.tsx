import type { MinesweeperView } from '@parlour/minesweeper';
import type { Playback } from '@parlour/minesweeper/replays';
import { Button, IconButton, listen, useLanguage, useSound, type Space } from '@parlour/react';
import { Pause, Play } from 'lucide-react';
import { memo, useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { MinesweeperBoard } from '../board/board.tsx';
import { frameFor, gridOf } from '../board/layout.ts';
import { decimal } from '../figures.ts';
import { Led } from '../play/led.tsx';
import { Smiley } from '../play/smiley.tsx';
import { cueBetween } from '../play/sounds.ts';
import { useText } from '../text.ts';
import { LEAD_IN_MS, usePlayhead } from './use-playhead.ts';

/** One step of the scrubber. */
const TICK_MS = 100;
const CELL = { min: 12, max: 36 };
/** What replay.css and the dialog draw round the cells. */
const CHROME = { upright: { width: 32, height: 176 }, sideways: { width: 280, height: 80 } };

const windowSpace = (): Space => ({ width: innerWidth, height: innerHeight });

/** A dialog lies over the whole window, whatever room the game has. */
function useWindowSpace(): Space {
  const [space, setSpace] = useState(windowSpace);
  useEffect(() => listen(window, { resize: () => setSpace(windowSpace()) }), []);
  return space;
}

/** The board as large as fits. One that does not fit scrolls, and follows the clicks. */
const Screen = memo(function Screen(props: { view: MinesweeperView; space: Space }): ReactElement {
  const { view, space } = props;
  const port = useRef<HTMLDivElement>(null);
  const frame = frameFor(space);
  const chrome = CHROME[frame === 'sideways' ? frame : 'upright'];
  function fit(turned: boolean): number {
    const { columns, rows } = gridOf(view, turned);
    const [across, down] = [space.width - chrome.width, space.height - chrome.height];
    return Math.floor(Math.min(across / columns, down / rows, CELL.max));
  }
  const turned = frame !== 'roomy' && fit(true) > fit(false) * 1.05;
  useEffect(() => {
    port.current
      ?.querySelector('[data-marked]')
      ?.scrollIntoView?.({ block: 'nearest', inline: 'nearest' });
  }, [view]);
  return (
    <div ref={port} className="parlour-ms-screen">
      <MinesweeperBoard
        {...{ view, turned }}
        cellSize={Math.max(fit(turned), CELL.min)}
        marked={view.lastCell}
      />
    </div>
  );
});

/** Plays a game back at the pace at which it was played. */
export function Player({ playback }: { playback: Playback }): ReactElement {
  const { times } = playback;
  const t = useText();
  const language = useLanguage();
  const space = useWindowSpace();
  const duration = times.at(-1) ?? 0;
  const { time, isPlaying, speed, toggle, seek, nextSpeed } = usePlayhead(duration);
  const step = times.filter((at) => at <= time).length;
  const view = useMemo(() => playback.viewAt(step), [playback, step]);

  const sound = useSound();
  const heard = useRef(view);
  useEffect(() => {
    const cue = view.clicks > heard.current.clicks && cueBetween(heard.current, view);
    heard.current = view;
    if (cue && (isPlaying || view.endedAt !== null)) {
      sound?.(cue);
    }
  }, [view, isPlaying, sound]);

  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);

  const tenths = (ms: number): string =>
    decimal(Math.floor(Math.max(ms, 0) / 100) / 10, 1, language);
  const place = t('timeOf', { time: tenths(time), duration: tenths(duration) });
  return (
    <div className="parlour-ms-player" data-low={frameFor(space) === 'sideways' ? '' : undefined}>
      <div className="parlour-ms-gauges">
        <Led value={view.minesLeft} label={t('minesLeft')} />
        <Smiley status={view.status} />
        <Led value={Math.max(Math.floor(time / 1000), 0)} label={t('seconds')} />
      </div>
      <Screen view={view} space={space} />
      <div className="parlour-ms-transport">
        <IconButton ref={button} label={t(isPlaying ? 'pause' : 'playBack')} onClick={toggle}>
          {isPlaying ? <Pause fill="currentColor" /> : <Play fill="currentColor" />}
        </IconButton>
        <div className="parlour-ms-status">
          {place}
          <input
            type="range"
            className="parlour-ms-scrubber"
            aria-label={t('time')}
            aria-valuetext={place}
            min={-LEAD_IN_MS / TICK_MS}
            max={Math.ceil(duration / TICK_MS)}
            value={Math.ceil(time / TICK_MS)}
            onChange={({ target }) => seek(target.valueAsNumber * TICK_MS)}
          />
        </div>
        <Button onClick={nextSpeed}>
          <span className="parlour-unseen">{t('speed')} </span>
          {speed.toLocaleString(language)}×
        </Button>
      </div>
    </div>
  );
}
