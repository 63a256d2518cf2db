import type { ReactElement, ReactNode } from 'react';

/** A line of news from the room, with what can be done about it. */
export function Banner({ text, children }: { text: string; children?: ReactNode }): ReactElement {
  return (
    <div className="parlour-rooms-banner">
      <p role="status">{text}</p>
      {children}
    </div>
  );
}
