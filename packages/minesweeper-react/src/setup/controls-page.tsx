import { Choice, Slider, Toggle } from '@parlour/react';
import type { ReactElement } from 'react';
import { HOLD_MS, type Controls } from '../preferences.ts';
import { useText } from '../text.ts';

const CELL_SIZES = [
  ['cellsFit', null],
  ['cellsSmall', 24],
  ['cellsMedium', 32],
  ['cellsLarge', 44],
] as const;

interface ControlsPageProps {
  controls: Controls;
  onControls: (controls: Controls) => void;
  holdMs: number;
  onHoldMs: (ms: number) => void;
}

/** How this player likes to play, on any board. */
export function ControlsPage(props: ControlsPageProps): ReactElement {
  const { controls, onControls, holdMs, onHoldMs } = props;
  const t = useText();
  const change = (changes: Partial<Controls>): void => onControls({ ...controls, ...changes });
  return (
    <>
      <div className="parlour-ms-sizes">
        <Choice<number | null>
          label={t('cellSize')}
          value={controls.cellSize}
          options={CELL_SIZES.map(([name, value]) => ({ value, label: t(name) }))}
          onChange={(cellSize) => change({ cellSize })}
        />
      </div>
      <small>{t('cellSizeNote')}</small>
      <Toggle
        label={t('questionMarks')}
        checked={controls.questionMarks}
        onChange={(questionMarks) => change({ questionMarks })}
      />
      <small>{t('questionMarksNote')}</small>
      <Toggle
        label={t('tapChords')}
        checked={controls.tapChords}
        onChange={(tapChords) => change({ tapChords })}
      />
      <small>{t('tapChordsNote')}</small>
      <Slider
        {...HOLD_MS}
        label={t('hold')}
        value={holdMs}
        text={t('ms', { ms: holdMs })}
        onChange={onHoldMs}
      />
    </>
  );
}
