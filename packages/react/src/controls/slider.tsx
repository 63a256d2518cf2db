import { Minus, Plus } from 'lucide-react';
import { useId, type CSSProperties, type ReactElement } from 'react';
import { IconButton } from './button.tsx';
import { useText } from '../text.ts';

export interface SliderProps {
  label: string;
  value: number;
  min: number;
  max: number;
  step?: number;
  /** The value in words, with its unit. */
  text?: string;
  onChange: (value: number) => void;
}

/** A native range input, with a button at each end for the steps that a thumb cannot hit. */
export function Slider({
  label,
  value,
  min,
  max,
  step = 1,
  text,
  onChange,
}: SliderProps): ReactElement {
  const id = useId();
  const t = useText();
  const filled = { '--pl-filled': `${((value - min) / (max - min || 1)) * 100}%` } as CSSProperties;
  return (
    <div className="parlour-slider">
      <label className="parlour-label" htmlFor={id}>
        {label}
      </label>
      <span className="parlour-slider-value" aria-hidden="true">
        {text ?? value}
      </span>
      <input
        id={id}
        className="parlour-range"
        type="range"
        {...{ min, max, step, value }}
        style={filled}
        aria-valuetext={text}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
      {/* The arrow keys do the same, so these are no tab stops. */}
      <IconButton
        label={t('less', { label })}
        tabIndex={-1}
        disabled={value <= min}
        onClick={() => onChange(Math.max(min, value - step))}
      >
        <Minus />
      </IconButton>
      <IconButton
        label={t('more', { label })}
        tabIndex={-1}
        disabled={value >= max}
        onClick={() => onChange(Math.min(max, value + step))}
      >
        <Plus />
      </IconButton>
    </div>
  );
}
