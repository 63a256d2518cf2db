import type { Typist } from '@parlour/memory-quiz';
import { Button, IconButton } from '@parlour/react';
import { CornerDownLeft, Delete } from 'lucide-react';
import type { ReactElement } from 'react';
import { useText } from '../text.ts';

/** Two rows of five, as on a ten-frame, which leaves a phone room for the cards. */
export function Pad({ typist }: { typist: Typist }): ReactElement {
  const t = useText();
  return (
    // Pressing a key leaves focus in the entry.
    <div
      className="parlour-quiz-pad"
      role="group"
      aria-label={t('pad')}
      onMouseDown={(event) => event.preventDefault()}
    >
      {Array.from('1234567890', (digit) => (
        <Button key={digit} onClick={() => typist.digit(digit)}>
          {digit}
        </Button>
      ))}
      <IconButton
        label={t('erase')}
        data-tall={typist.allowsShort ? undefined : ''}
        onClick={typist.erase}
      >
        <Delete />
      </IconButton>
      {typist.allowsShort && (
        <IconButton label={t('send')} tone="primary" onClick={typist.enter}>
          <CornerDownLeft />
        </IconButton>
      )}
    </div>
  );
}
