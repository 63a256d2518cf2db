import type { MinesweeperConfig, MinesweeperView } from '@parlour/minesweeper';
import {
  Boundary,
  Button,
  later,
  LateStyles,
  Tabs,
  useArrivalFocus,
  useBeforePaint,
  useSpace,
  type SetupProps,
} from '@parlour/react';
import { useId, useRef, useState, type ReactElement } from 'react';
import { BoardSettings } from './board-settings.tsx';
import { isSameSize } from './density.ts';
import { useHoldMs } from './hold.ts';
import { frameFor } from './layout.ts';
import { OPTIONS_STYLES } from './options-styles.ts';
import { dealtLike } from './session.ts';
import { useText } from './text.ts';
import { useDaily } from './use-daily.ts';

const RecordsPage = later(async () => (await import('./records-page.tsx')).RecordsPage);
const SharingPage = later(async () => (await import('./sharing-page.tsx')).SharingPage);

/** Every page has one height, so that the tabs stay under the pointer. */
const TALLEST = 700;
const PAGES = ['boardTab', 'recordsTab', 'sharingTab'] as const;

const isSameGame = (a: MinesweeperConfig, b: MinesweeperConfig): boolean =>
  isSameSize(a, b) &&
  a.noGuess === b.noGuess &&
  a.start === b.start &&
  String(a.layout) === String(b.layout);

export function Options(props: SetupProps<MinesweeperConfig, MinesweeperView>): ReactElement {
  const { config, onConfigChange, onStart, onBack, unfinished, view, linkTo } = props;
  const t = useText();
  const id = useId();
  const screen = useRef<HTMLDivElement>(null);
  const heading = useArrivalFocus<HTMLHeadingElement>();
  const space = useSpace(screen);
  const [before] = useState(config);
  const [shown, setShown] = useState(0);
  const [storedHoldMs, storeHoldMs] = useHoldMs();
  const [holdMs, setHoldMs] = useState(storedHoldMs);
  const daily = useDaily(config, onConfigChange);

  // After a retried, opened or daily board, Play deals a fresh one, as the smiley does.
  const isSpent = config === before && config.origin !== undefined && !unfinished;
  useBeforePaint(() => {
    if (isSpent) {
      onConfigChange(dealtLike(config));
    }
  }, [isSpent]);

  function play(): void {
    if (holdMs !== storedHoldMs) {
      storeHoldMs(holdMs);
    }
    daily.begin();
    (unfinished && onBack && isSameGame(config, before) ? onBack : onStart)();
  }

  return (
    <div
      ref={screen}
      className="parlour-ms"
      onKeyDown={({ key }) => key === 'Escape' && onBack?.()}
    >
      <LateStyles css={OPTIONS_STYLES} />
      <div
        className="parlour-ms-window parlour-ms-options"
        data-low={space && frameFor(space) === 'sideways' ? '' : undefined}
        style={{ height: Math.min(space?.height ?? TALLEST, TALLEST) }}
      >
        <h2 ref={heading} tabIndex={-1} className="parlour-ms-title">
          {t('optionsTitle')}
        </h2>
        <Tabs {...{ id, shown }} labels={PAGES.map((page) => t(page))} onShow={setShown} />
        <div
          key={shown}
          id={id}
          role="tabpanel"
          aria-labelledby={id + shown}
          className="parlour-ms-settings"
        >
          <Boundary>
            {shown === 0 && (
              <BoardSettings
                {...{ config, onConfigChange, space, daily, holdMs }}
                onHoldMs={setHoldMs}
              />
            )}
            {shown === 1 && <RecordsPage view={view} />}
            {shown === 2 && (
              <SharingPage {...{ view, linkTo }} given={before} onOpen={onConfigChange} />
            )}
          </Boundary>
        </div>
        <div className="parlour-ms-actions">
          {onBack && <Button onClick={onBack}>{t('back')}</Button>}
          <Button data-default="" disabled={daily.state === 'loading'} onClick={play}>
            {t('play')}
          </Button>
        </div>
      </div>
    </div>
  );
}
