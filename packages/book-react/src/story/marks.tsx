import { SettlingButton, useLanguage } from '@parlour/react';
import { endingsOf } from '@parlour/story';
import { Check, Lightbulb, Lock } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useText } from '../text.ts';
import type { LineProps } from './line-props.ts';
import { conditionInWords, nameInWords } from './wording.ts';

export function Hint({ line, lang }: LineProps<'hint'>): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <details
      className="parlour-story-hint"
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary data-unspoken="">
        <Lightbulb size={18} /> {useText()('story.hint')}
      </summary>
      {isOpen && <p lang={lang}>{line.text}</p>}
    </details>
  );
}

/** A gate that is shut. */
export function Gate({ told, line, place }: LineProps<'gate'>): ReactElement {
  const t = useText();
  const wanted = conditionInWords(line.condition, t, useLanguage());
  return (
    <div className="parlour-story-gate">
      <Lock size={22} />
      <p>{t('story.wanted', { wanted })}</p>
      {told.view.mayPass && (
        <SettlingButton
          data-unspoken=""
          onClick={({ currentTarget }) => {
            currentTarget.closest<HTMLElement>('[data-text]')?.focus({ preventScroll: true });
            told.teller.act({ type: 'pass', ...place });
          }}
        >
          {t('story.pass')}
        </SettlingButton>
      )}
    </div>
  );
}

/** Says what the reader has just gained or lost. */
export function Change({ line }: LineProps<'set' | 'add'>): ReactElement {
  const t = useText();
  const name = nameInWords(line.name, t);
  const amount = 'amount' in line ? line.amount : undefined;
  const isGain = ('value' in line ? line.value : (amount ?? 0)) > 0;
  return (
    <p className="parlour-story-change" data-unspoken="" data-gain={isGain}>
      {isGain ? '+' : '−'} {amount !== undefined && Math.abs(amount)} {name}
    </p>
  );
}

/** Under a game that the story takes note of. */
export function Won(): ReactElement {
  return (
    <p className="parlour-story-change" role="status" data-gain="true">
      <Check size={16} /> {useText()('won')}
    </p>
  );
}

export function Ending({ told, line, lang }: LineProps<'ending'>): ReactElement {
  const t = useText();
  const found = told.reading.endings;
  const total = endingsOf(told.story).length;
  return (
    <div className="parlour-story-ending">
      <small>{t('theEnd')}</small>
      <h3 lang={lang}>{line.title}</h3>
      <div aria-hidden="true">
        {Array.from({ length: Math.min(total, 40) }, (_, place) => (
          <i key={place} data-found={place < found.length} />
        ))}
      </div>
      <p>{t('story.found', { found: found.length, count: total })}</p>
    </div>
  );
}
