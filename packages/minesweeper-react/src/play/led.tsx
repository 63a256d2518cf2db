import type { ReactElement } from 'react';

/** Three digits, or a minus and two. */
export function ledDigits(value: number): string {
  return value < 0
    ? `-${String(Math.min(-value, 99)).padStart(2, '0')}`
    : String(Math.min(value, 999)).padStart(3, '0');
}

export interface LedProps {
  value: number;
  /** What it counts. */
  label: string;
}

/** A red seven-segment counter. */
export function Led({ value, label }: LedProps): ReactElement {
  return (
    <span className="parlour-ms-led" role="img" aria-label={`${label}: ${value}`}>
      <span>{ledDigits(value)}</span>
    </span>
  );
}
