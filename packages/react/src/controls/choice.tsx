import { useId, type ReactElement, type ReactNode } from 'react';

export interface ChoiceOption<Value> {
  value: Value;
  label: ReactNode;
  /** A second, smaller line. */
  detail?: ReactNode;
  picture?: ReactNode;
  disabled?: boolean;
}

export interface ChoiceProps<Value> {
  label: string;
  options: readonly ChoiceOption<Value>[];
  /** Nothing is chosen if no option has this value. */
  value: Value | undefined;
  onChange: (value: Value) => void;
  /** Leaves the label to screen readers. */
  hideLabel?: boolean;
}

/** One of a few, as radio buttons drawn like tiles. */
export function Choice<const Value>({
  label,
  options,
  value,
  onChange,
  hideLabel,
}: ChoiceProps<Value>): ReactElement {
  const id = useId();
  return (
    <div className="parlour-field" role="radiogroup" aria-labelledby={id}>
      <span id={id} className={hideLabel ? 'parlour-unseen' : 'parlour-label'}>
        {label}
      </span>
      <div className="parlour-choice">
        {options.map((option) => (
          <label key={String(option.value)} className="parlour-option">
            <input
              type="radio"
              name={id}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
            <span className="parlour-option-face">
              {option.picture && <span aria-hidden="true">{option.picture}</span>}
              <span>{option.label}</span>
              {option.detail && <small> {option.detail}</small>}
            </span>
          </label>
        ))}
      </div>
    </div>
  );
}
