import {
  mostMines,
  PRESETS,
  SIDE,
  type BoardSize,
  type MinesweeperConfig,
} from '@parlour/minesweeper';
import { Choice, HowToPlay, Notice, Slider, Toggle, useLanguage, type Space } from '@parlour/react';
import { useState, type ReactElement } from 'react';
import { atDensity, densityOf, isSameSize } from './density.ts';
import { useGuide } from './guide.tsx';
import { HOLD_MS } from './hold.ts';
import { fillingBoard } from './layout.ts';
import { dealtLike } from './session.ts';
import { useText } from './text.ts';
import type { Daily } from './use-daily.ts';

type Preset = keyof typeof PRESETS | 'fill';

interface BoardSettingsProps {
  config: MinesweeperConfig;
  onConfigChange: (config: MinesweeperConfig) => void;
  space: Space | null;
  daily: Daily;
  holdMs: number;
  onHoldMs: (ms: number) => void;
}

export function BoardSettings(props: BoardSettingsProps): ReactElement {
  const { config, onConfigChange, space, daily, holdMs, onHoldMs } = props;
  const { width, height, mines, noGuess } = config;
  const t = useText();
  const language = useLanguage();
  // Kept apart from the rounded count of mines, which would drift as a side's slider moves.
  const [chosenDensity, setDensity] = useState(densityOf(config));
  const density = config.layout ? densityOf(config) : chosenDensity;

  const presets: [Preset, BoardSize][] = [
    ...(Object.entries(PRESETS) as [Preset, BoardSize][]),
    ['fill', atDensity(space ? fillingBoard(space) : config, densityOf(PRESETS.intermediate))],
  ];
  const isDaily = daily.state === 'chosen' || daily.state === 'loading';
  const preset = presets.find(([, size]) => isSameSize(size, config) && !config.origin)?.[0];
  const date = new Date(daily.day).toLocaleDateString(language, {
    day: 'numeric',
    month: 'short',
    timeZone: 'UTC',
  });

  function resize(size: BoardSize, toDensity = density): void {
    setDensity(toDensity);
    onConfigChange({ ...size, noGuess });
  }
  const choose = (size: BoardSize): void => resize(size, densityOf(size));

  return (
    <>
      <Choice<Preset | 'daily'>
        hideLabel
        label={t('preset')}
        value={isDaily ? 'daily' : preset}
        options={[
          ...presets.map(([value, size]) => ({
            value,
            label: t(value),
            detail: `${size.width}×${size.height} · ${size.mines}`,
          })),
          { value: 'daily', label: t('daily'), detail: date },
        ]}
        onChange={(chosen) =>
          chosen === 'daily' ? daily.choose() : choose(new Map(presets).get(chosen) ?? config)
        }
      />
      {daily.state === 'failed' && <Notice reason="solver-failed">{t('dailyFailed')}</Notice>}
      {daily.state === 'chosen' && (
        <small>{t(config.origin === 'daily' ? 'dailyFirst' : 'dailyAgain')}</small>
      )}
      <Toggle
        label={t('noGuess')}
        checked={noGuess}
        onChange={(checked) => onConfigChange({ ...dealtLike(config), noGuess: checked })}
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
        onChange={onHoldMs}
      />
      <HowToPlay useGuide={useGuide} />
    </>
  );
}
