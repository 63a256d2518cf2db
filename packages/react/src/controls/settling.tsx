import { forwardRef, useEffect, useState } from 'react';
import { Button, type ButtonProps } from './button.tsx';

/** Longer than a double tap, and than a finger takes to stop once the screen has changed. */
const SETTLING_MS = 700;

/** False for a moment after mounting, and again whenever `moment` changes. */
export function useSettled(moment?: unknown, delay = SETTLING_MS): boolean {
  const [state, setState] = useState({ moment, isSettled: false });
  const hasChanged = !Object.is(state.moment, moment);
  if (hasChanged) {
    setState({ moment, isSettled: false });
  }
  useEffect(() => {
    const timeout = setTimeout(() => setState({ moment, isSettled: true }), delay);
    return () => clearTimeout(timeout);
  }, [moment, delay]);
  return state.isSettled && !hasChanged;
}

export interface SettlingButtonProps extends ButtonProps {
  /** The wait begins again whenever this changes. */
  moment?: unknown;
  /** In milliseconds. Give more for a button that fades in. */
  delay?: number;
}

/** A button that may appear under a finger, and so takes no press until it has been seen. */
export const SettlingButton = forwardRef<HTMLButtonElement, SettlingButtonProps>(
  function SettlingButton({ moment, delay, ...rest }, ref) {
    const waiting = { 'aria-disabled': true, 'data-settling': '', onClick: undefined };
    return <Button {...rest} {...(useSettled(moment, delay) ? {} : waiting)} ref={ref} />;
  },
);
