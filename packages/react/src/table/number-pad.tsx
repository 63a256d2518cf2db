import { CornerDownLeft, Delete } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, IconButton } from '../controls/button.tsx';

interface NumberPadProps {
  labels: { pad: string; erase: string; enter: string };
  onDigit: (digit: string) => void;
  /** This and the next each add their key. */
  onErase?: () => void;
  onEnter?: () => void;
}

/** Two rows of five, as on a ten-frame, which leaves a phone room for the game. */
export function NumberPad({ labels, onDigit, onErase, onEnter }: NumberPadProps): ReactElement {
  return (
    // Pressing a key leaves focus where it is.
    <div
      className="parlour-pad"
      role="group"
      aria-label={labels.pad}
      onMouseDown={(event) => event.preventDefault()}
    >
      {Array.from('1234567890', (digit) => (
        <Button key={digit} onClick={() => onDigit(digit)}>
          {digit}
        </Button>
      ))}
      {onErase && (
        <IconButton label={labels.erase} data-tall={onEnter ? undefined : ''} onClick={onErase}>
          <Delete />
        </IconButton>
      )}
      {onEnter && (
        <IconButton label={labels.enter} tone="primary" onClick={onEnter}>
          <CornerDownLeft />
        </IconButton>
      )}
    </div>
  );
}
