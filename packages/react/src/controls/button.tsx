import { forwardRef, type ButtonHTMLAttributes } from 'react';

export interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  tone?: 'plain' | 'primary' | 'quiet';
}

export const Button = forwardRef<HTMLButtonElement, ButtonProps>(function Button(
  { tone = 'plain', className, ...rest },
  ref,
) {
  const classes = className ? `parlour-button ${className}` : 'parlour-button';
  return <button type="button" {...rest} ref={ref} className={classes} data-tone={tone} />;
});

export interface IconButtonProps extends ButtonProps {
  /** The accessible name, and the tooltip. */
  label: string;
}

export const IconButton = forwardRef<HTMLButtonElement, IconButtonProps>(function IconButton(
  { label, ...rest },
  ref,
) {
  return <Button aria-label={label} title={label} data-icon="" {...rest} ref={ref} />;
});
