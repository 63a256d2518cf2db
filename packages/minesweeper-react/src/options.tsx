import {
  mostMines,
  PRESETS,
  SIDE,
  type BoardSize,
  type MinesweeperConfig,
} from '@parlour/minesweeper';
import {
  Button,
  Choice,
  HowToPlay,
  Slider,
  useArrivalFocus,
  useSpace,
  type SetupProps,
} from '@parlour/react';
import { useRef, useState, type ReactElement } from 'react';
import { atDensity, densityOf, isSameSize } from './density.ts';
import { useGuide } from './guide.tsx';
import { HOLD_MS, useHoldMs } from './hold.ts';
import { fillingBoard } from './layout.ts';
import { useOptionsText } from './options-text.ts';

type Preset = keyof typeof PRESETS | 'fill';

export function Options(props: SetupProps<MinesweeperConfig>): ReactElement {
  const { config, onConfigChange, onStart, onBack, unfinished } = props;
  const { width, height, mines, noGuess } = config;
  const t = useOptionsText();
  const screen = useRef<HTMLDivElement>(null);
  const heading = useArrivalFocus<HTMLHeadingElement>();
  const space = useSpace(screen);
  const [before] = useState(config);
  // Kept apart from the rounded count of mines, which would drift as a side's slider moves.
  const [density, setDensity] = useState(densityOf(config));
  const [storedHoldMs, storeHoldMs] = useHoldMs();
  const [holdMs, setHoldMs] = useState(storedHoldMs);

  const presets: [Preset, BoardSize][] = [
    ...(Object.entries(PRESETS) as [Preset, BoardSize][]),
    ['fill', atDensity(space ? fillingBoard(space) : config, densityOf(PRESETS.intermediate))],
  ];

  const resize = (size: BoardSize): void => onConfigChange({ ...size, noGuess });

  function choose(size: BoardSize): void {
    setDensity(densityOf(size));
    resize(size);
  }

  function play(): void {
    if (holdMs !== storedHoldMs) {
      storeHoldMs(holdMs);
    }
    const keepsGame = unfinished && onBack && isSameSize(config, before);
    (keepsGame ? onBack : onStart)();
  }

  return (
    <div
      ref={screen}
      className="parlour-ms"
      onKeyDown={({ key }) => key === 'Escape' && onBack?.()}
    >
      <div className="parlour-ms-window parlour-ms-options">
        <h2 ref={heading} tabIndex={-1} className="parlour-ms-title">
          {t('optionsTitle')}
        </h2>
        <div className="parlour-ms-settings">
          <Choice
            hideLabel
            label={t('preset')}
            value={presets.find(([, size]) => isSameSize(size, config))?.[0]}
            options={presets.map(([value, size]) => ({
              value,
              label: t(value),
              detail: `${size.width}×${size.height} · ${size.mines}`,
            }))}
            onChange={(chosen) => choose(new Map(presets).get(chosen) ?? config)}
          />
          <Slider
            {...SIDE}
            label={t('width')}
            value={width}
            onChange={(next) => resize(atDensity({ width: next, height }, density))}
          />
          <Slider
            {...SIDE}
            label={t('height')}
            value={height}
            onChange={(next) => resize(atDensity({ width, height: next }, density))}
          />
          <Slider
            label={t('mines')}
            min={1}
            max={mostMines(width, height)}
            value={mines}
            text={t('density', { mines, percent: Math.round(densityOf(config) * 100) })}
            onChange={(next) => choose({ width, height, mines: next })}
          />
          <Slider
            {...HOLD_MS}
            label={t('hold')}
            value={holdMs}
            text={t('ms', { ms: holdMs })}
            onChange={setHoldMs}
          />
          <HowToPlay useGuide={useGuide} />
        </div>
        <div className="parlour-ms-actions">
          {onBack && <Button onClick={onBack}>{t('back')}</Button>}
          <Button data-default="" onClick={play}>
            {t('play')}
          </Button>
        </div>
      </div>
    </div>
  );
}
