import { Play } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '../controls/button.tsx';
import { CopyLink } from '../controls/copy-link.tsx';
import { SettlingButton } from '../controls/settling.tsx';
import type { SetupProps } from '../game/entry.ts';
import { useArrivalFocus } from '../surface.tsx';
import { useText } from '../text.ts';

export interface SetupFormProps<Config> {
  setup: SetupProps<Config>;
  className?: string;
  heading: string;
  picture?: ReactNode;
  /** The way to the rules, such as `HowToPlay`. */
  guide: ReactNode;
  /** Stays in sight above Start, such as a `BestNote`. */
  note?: ReactNode;
  children: ReactNode;
}

/** A setup screen's frame: the settings scroll, and Start stays in reach. */
export function SetupForm<Config>(props: SetupFormProps<Config>): ReactElement {
  const { setup, className = '', heading, picture, guide, note, children } = props;
  const { config, linkTo, onStart, onBack, unfinished } = setup;
  const t = useText();
  const title = useArrivalFocus<HTMLHeadingElement>();
  // It may appear under the finger that opened the settings.
  const Start = unfinished ? SettlingButton : Button;
  return (
    <div className={`parlour-table ${className}`} data-phase="setup">
      <div className="parlour-sheet">
        <div className="parlour-sheet-body">
          <div className="parlour-setup-heading">
            <span aria-hidden="true">{picture}</span>
            <h2 ref={title} tabIndex={-1}>
              {heading}
            </h2>
          </div>
          {children}
          {guide}
          {linkTo && <CopyLink label={t('shareSettings')} url={linkTo(config)} />}
        </div>
        <div className="parlour-sheet-actions">
          {note}
          {unfinished && <p>{t('startReplaces')}</p>}
          {onBack && <Button onClick={onBack}>{t('back')}</Button>}
          <Start tone="primary" onClick={onStart}>
            <Play />
            {t(unfinished ? 'startOver' : 'start')}
          </Start>
        </div>
      </div>
    </div>
  );
}
