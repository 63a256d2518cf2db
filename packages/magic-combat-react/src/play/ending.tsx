import { Button } from '@parlour/react';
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
            <Button
              key={label}
              tone={at === 0 ? 'primary' : 'plain'}
              data-first={at === 0 ? '' : undefined}
              onClick={take}
            >
              {label}
            </Button>
          ))}
        </div>
      </div>
    </div>
  );
}
