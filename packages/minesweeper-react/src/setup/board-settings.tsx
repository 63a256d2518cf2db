import {
  atDensity,
  dealtLike,
  densityOf,
  mostMines,
  presetOf,
  PRESETS,
  SIDE,
  type BoardSize,
  type MinesweeperConfig,
} from '@parlour/minesweeper';
import { Choice, Notice, Slider, Toggle, useLanguage, type Space } from '@parlour/react';
import { useState, type ReactElement } from 'react';
import { fillingBoard } from '../board/layout.ts';
import { useText } from '../text.ts';
import type { Daily } from './use-daily.ts';

type Preset = keyof typeof PRESETS | 'fill';

const DAILY_NOTES: Partial<Record<Daily['state'], 'dailyFirst' | 'dailyBegun' | 'dailyAgain'>> = {
  first: 'dailyFirst',
  begun: 'dailyBegun',
  spent: 'dailyAgain',
};

interface BoardSettingsProps {
  config: MinesweeperConfig;
  onConfigChange: (config: MinesweeperConfig) => void;
  space: Space | null;
  daily: Daily;
  /** For the next board to be dealt. A given board has a setting of its own. */
  noGuess: boolean;
  cellSize: number | null;
}

export function BoardSettings(props: BoardSettingsProps): ReactElement {
  const { config, onConfigChange, space, daily, noGuess, cellSize } = props;
  const { width, height, mines } = config;
  const t = useText();
  const language = useLanguage();
  // Kept apart from the rounded count of mines, which would drift as a side's slider moves.
  const [chosenDensity, setDensity] = useState(densityOf(config));
  const density = config.layout ? densityOf(config) : chosenDensity;

  const filling = atDensity(
    space ? fillingBoard(space, cellSize) : config,
    densityOf(PRESETS.intermediate),
  );
  const presets: [Preset, BoardSize][] = [
    ...(Object.entries(PRESETS) as [Preset, BoardSize][]),
    ['fill', filling],
  ];
  const isDaily = daily.isChosen || daily.state === 'loading';
  const isFilling = width === filling.width && height === filling.height && mines === filling.mines;
  const preset = config.layout ? undefined : (presetOf(config) ?? (isFilling ? 'fill' : undefined));
  const dailyNote = DAILY_NOTES[daily.state];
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
      {dailyNote && <small>{t(dailyNote)}</small>}
      <Toggle
        label={t('noGuess')}
        checked={config.noGuess}
        onChange={(checked) => onConfigChange(dealtLike(config, checked))}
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
    </>
  );
}
