import {
  dealtLike,
  isSameGame,
  type MinesweeperConfig,
  type MinesweeperView,
} from '@parlour/minesweeper';
import {
  Boundary,
  Button,
  GuideWindow,
  later,
  Tabs,
  useArrivalFocus,
  useBeforePaint,
  useFeatures,
  useSpace,
  type SetupProps,
} from '@parlour/react';
import { useId, useRef, useState, type ReactElement } from 'react';
import { BoardSettings } from './board-settings.tsx';
import { ControlsPage } from './controls-page.tsx';
import { useGuide } from '../guide/guide.tsx';
import { useControls, useHoldMs, useNoGuess, type Controls } from '../preferences.ts';
import { frameFor } from '../board/layout.ts';
import { useText } from '../text.ts';
import { useDaily } from './use-daily.ts';

const RecordsPage = later(async () => (await import('../records/records-page.tsx')).RecordsPage);
const SharingPage = later(async () => (await import('../sharing/sharing-page.tsx')).SharingPage);

/** Every page has one height, so that the tabs stay under the pointer. */
const TALLEST = 700;

export function Options(props: SetupProps<MinesweeperConfig, MinesweeperView>): ReactElement {
  const {
    config,
    onConfigChange,
    onStart,
    onBack,
    onPlayBeside,
    unfinished,
    isSideGame,
    view,
    linkTo,
  } = props;
  const t = useText();
  const id = useId();
  const screen = useRef<HTMLDivElement>(null);
  const heading = useArrivalFocus<HTMLHeadingElement>();
  const space = useSpace(screen);
  const [before] = useState(config);
  const { records, sharing, guide } = useFeatures();
  const pages = (
    ['boardTab', 'controlsTab', records && 'recordsTab', sharing && 'sharingTab'] as const
  ).filter((page) => page !== false);
  const [chosen, setShown] = useState(0);
  const shown = Math.min(chosen, pages.length - 1);
  const [storedHoldMs, storeHoldMs] = useHoldMs();
  const [holdMs, setHoldMs] = useState(storedHoldMs);
  const [storedControls, storeControls] = useControls();
  const [editedControls, setControls] = useState<Controls | null>(null);
  const controls = editedControls ?? storedControls;
  const [showsGuide, setShowsGuide] = useState(false);
  const daily = useDaily(config, onConfigChange);

  // A given board's "No guessing" says how it was made, and is no choice of the player's.
  const [storedNoGuess, storeNoGuess] = useNoGuess();
  const [noGuess, setNoGuess] = useState(storedNoGuess);
  if (!config.layout && config.noGuess !== noGuess) {
    setNoGuess(config.noGuess);
  }

  // After a retried, opened or daily board, Play deals a fresh one, as the smiley does.
  const isSpent = config === before && config.origin !== undefined && !unfinished;
  useBeforePaint(() => {
    if (isSpent) {
      onConfigChange(dealtLike(config, isSideGame ? noGuess : config.noGuess));
    }
  }, [isSpent]);

  const goesOn = unfinished && onBack && isSameGame(config, before);
  const side = daily.isChosen ? 'daily' : config.origin === 'opened' && 'opened';
  const isUnderWay = unfinished && view !== undefined && view.clicks > 0;
  const replacesGame = isUnderWay && !goesOn && !isSideGame && !(side && onPlayBeside);

  function play(): void {
    if (holdMs !== storedHoldMs) {
      storeHoldMs(holdMs);
    }
    if (editedControls) {
      storeControls(editedControls);
    }
    if (noGuess !== storedNoGuess) {
      storeNoGuess(noGuess);
    }
    if (daily.isChosen) {
      daily.begin();
    }
    if (goesOn) {
      onBack();
    } else if (side && onPlayBeside) {
      onPlayBeside(side, config);
    } else {
      onStart();
    }
  }

  return (
    <>
      <div
        ref={screen}
        className="parlour-ms"
        onKeyDown={({ key }) => key === 'Escape' && onBack?.()}
      >
        <div
          className="parlour-ms-window parlour-ms-options"
          data-low={space && frameFor(space) === 'sideways' ? '' : undefined}
          style={{ height: Math.min(space?.height ?? TALLEST, TALLEST) }}
        >
          <h2 ref={heading} tabIndex={-1} className="parlour-ms-title">
            {t('optionsTitle')}
          </h2>
          <Tabs {...{ id, shown }} labels={pages.map((page) => t(page))} onShow={setShown} />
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
                  {...{ config, onConfigChange, space, daily, noGuess }}
                  cellSize={controls.cellSize}
                />
              )}
              {pages[shown] === 'controlsTab' && (
                <ControlsPage
                  {...{ controls, holdMs }}
                  onControls={setControls}
                  onHoldMs={setHoldMs}
                />
              )}
              {pages[shown] === 'recordsTab' && <RecordsPage view={view} />}
              {pages[shown] === 'sharingTab' && (
                <SharingPage {...{ view, linkTo }} given={before} onOpen={onConfigChange} />
              )}
            </Boundary>
          </div>
          <div className="parlour-ms-actions">
            <p role="status">{replacesGame && t('replacesGame')}</p>
            {guide && (
              <Button aria-haspopup="dialog" onClick={() => setShowsGuide(true)}>
                {t('howToPlay')}
              </Button>
            )}
            {onBack && <Button onClick={onBack}>{t('back')}</Button>}
            <Button data-default="" disabled={daily.state === 'loading'} onClick={play}>
              {t('play')}
            </Button>
          </div>
        </div>
      </div>
      <GuideWindow isOpen={showsGuide} onClose={() => setShowsGuide(false)} useGuide={useGuide} />
    </>
  );
}
