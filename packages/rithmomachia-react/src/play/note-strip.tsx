import { IconButton, useBeforePaint } from '@parlour/react';
import type { Rules } from '@parlour/rithmomachia';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import type { Message } from '../board/messages.tsx';
import { Note } from '../board/note.tsx';
import { useText } from '../text.ts';

/**
 * The note's place below the board, whose height is fixed so that the board never moves. A long note
 * is set smaller. One that is still too long rises over the board, and can be folded away.
 */
export function NoteStrip({ message, rules }: { message: Message; rules: Rules }): ReactElement {
  const t = useText();
  const strip = useRef<HTMLDivElement>(null);
  const [tallText, setTallText] = useState<string | null>(null);
  const [foldedText, setFoldedText] = useState<string | null>(null);
  const isFolded = tallText !== null && tallText === foldedText;

  useBeforePaint(() => {
    const element = strip.current;
    const note = element?.firstElementChild;
    if (!element || !note) {
      return;
    }
    const overflows = (): boolean => note.clientHeight > element.clientHeight;
    element.dataset.fit = 'plain';
    element.dataset.fit = overflows() ? 'dense' : 'plain';
    setTallText(overflows() ? note.textContent : null);
    if (isFolded) {
      element.dataset.fit = 'folded';
    }
  });

  return (
    <div ref={strip} className="parlour-rith-strip">
      <div>
        <Note {...{ message, rules }} />
        {tallText !== null && (
          <IconButton
            label={t('wholeNote')}
            aria-expanded={!isFolded}
            onClick={() => setFoldedText(isFolded ? null : tallText)}
          >
            {isFolded ? <ChevronUp /> : <ChevronDown />}
          </IconButton>
        )}
      </div>
    </div>
  );
}
