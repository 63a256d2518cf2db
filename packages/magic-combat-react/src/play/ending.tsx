import { SettlingButton } from '@parlour/react';
import { Crown, HeartCrack } from 'lucide-react';
import { useId, type ReactElement, type ReactNode } from 'react';

export interface WayOn {
  label: string;
  take(): void;
}

interface EndingProps {
  result: 'victory' | 'defeat';
  title: string;
  /** The first is the one that Enter takes. */
  ways: WayOn[];
  /** It waits for the last blow to land. */
  isAfterBlow?: boolean;
  children: ReactNode;
}

/** After a blow the screen has faded in by 1,150 ms (motion.css), and must then be seen. */
const AFTER_BLOW_MS = 1700;

/** Enter presses the button itself, and so waits as a tap does. */
export const pressFirstWay = (arena: HTMLElement | null): void =>
  arena?.querySelector<HTMLElement>('.parlour-combat-ways > [data-first]')?.click();

/** The screen that stops play. */
export function Ending({ result, title, ways, isAfterBlow, children }: EndingProps): ReactElement {
  const id = useId();
  return (
    <div className="parlour-combat-veil" data-result={result} data-late={isAfterBlow}>
      <div
        className="parlour-combat-ending"
        role="alertdialog"
        aria-labelledby={id}
        aria-describedby={`${id}-text`}
      >
        <h3 id={id}>
          {result === 'victory' ? <Crown /> : <HeartCrack />}
          {title}
        </h3>
        <div id={`${id}-text`}>{children}</div>
        <div className="parlour-combat-ways">
          {ways.map(({ label, take }, at) => (
            <SettlingButton
              key={label}
              tone={at === 0 ? 'primary' : 'plain'}
              data-first={at === 0 ? '' : undefined}
              delay={isAfterBlow ? AFTER_BLOW_MS : undefined}
              onClick={take}
            >
              {label}
            </SettlingButton>
          ))}
        </div>
      </div>
    </div>
  );
}
