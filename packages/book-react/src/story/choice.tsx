import { withoutSecondTap } from '@parlour/react';
import { ArrowRight, Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { useText } from '../text.ts';
import type { LineProps } from './line-props.ts';

/** A way on. In a chapter that the reader has left, it shows whether it was the way taken. */
export function Choice({
  told,
  line,
  place,
  visit,
  lang,
  goHere,
}: LineProps<'choice'>): ReactElement {
  const t = useText();
  const isChosen = visit.chosen === place.line;
  if (visit === told.view.visits.at(-1)) {
    const choose = (): unknown => told.teller.act({ type: 'choose', ...place }) && goHere();
    return (
      <button
        type="button"
        className="parlour-story-choice"
        lang={lang}
        onClick={withoutSecondTap(choose)}
      >
        {line.label}
        <ArrowRight />
      </button>
    );
  }
  return (
    <p
      className="parlour-story-choice"
      lang={lang}
      data-chosen={isChosen}
      data-unspoken={isChosen ? undefined : ''}
    >
      {line.label}
      {isChosen && <Check role="img" aria-hidden={false} aria-label={t('story.chosen')} />}
    </p>
  );
}
