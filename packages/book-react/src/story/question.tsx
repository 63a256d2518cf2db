import { deal } from '@parlour/core';
import { Button } from '@parlour/react';
import { isRight } from '@parlour/story';
import { Check, X } from 'lucide-react';
import { useId, useRef, useState, type FormEvent, type ReactElement } from 'react';
import { useText } from '../text.ts';
import type { LineProps } from './line-props.ts';

const LONGEST_ANSWER = 200;

interface AnswersProps {
  /** The id of the question. */
  id: string;
  lang: string;
  wrong: string[];
  onAnswer(answer: string): void;
}

function RiddleField({ id, lang, onAnswer }: AnswersProps): ReactElement {
  const t = useText();
  const field = useRef<HTMLInputElement>(null);
  function submit(event: FormEvent): void {
    event.preventDefault();
    const typed = field.current?.value.trim();
    field.current?.focus();
    field.current?.select();
    if (typed) {
      onAnswer(typed);
    }
  }
  return (
    <form data-unspoken="" onSubmit={submit}>
      <input
        ref={field}
        className="parlour-book-field"
        type="text"
        lang={lang}
        dir="auto"
        aria-labelledby={id}
        placeholder={t('story.yourAnswer')}
        maxLength={LONGEST_ANSWER}
        autoComplete="off"
        autoCapitalize="none"
        enterKeyHint="done"
      />
      <Button type="submit" tone="primary">
        {t('story.answer')}
      </Button>
    </form>
  );
}

function QuizAnswers({
  answers,
  lang,
  wrong,
  onAnswer,
}: AnswersProps & { answers: string[] }): ReactElement {
  const [shuffled] = useState(() => deal([...new Set(answers)], Math.random));
  return (
    <div>
      {shuffled.map((answer) => (
        <button
          key={answer}
          type="button"
          className="parlour-story-choice"
          lang={lang}
          aria-disabled={wrong.includes(answer) || undefined}
          onClick={() => onAnswer(answer)}
        >
          {answer}
          {wrong.includes(answer) && <X />}
        </button>
      ))}
    </div>
  );
}

/** A riddle, whose answer is typed, or a quiz, whose answer is picked. */
export function Question({
  told,
  line,
  place,
  visit,
  lang,
}: LineProps<'riddle' | 'quiz'>): ReactElement {
  const t = useText();
  const id = useId();
  const box = useRef<HTMLDivElement>(null);
  const [wrong, setWrong] = useState<string[]>([]);
  const isWon = visit.won.includes(place.line);
  function onAnswer(answer: string): void {
    if (isRight(line, answer)) {
      // The field or the button is about to go.
      box.current?.focus({ preventScroll: true });
      told.teller.act({ type: 'win', ...place });
    } else {
      // The same wrong answer again is no new try.
      if (!wrong.includes(answer)) {
        told.teller.act({ type: 'fail', ...place });
      }
      setWrong([...wrong, answer]);
    }
  }
  const asking = { id, lang, wrong, onAnswer };
  const last = wrong.at(-1);
  const news = visit.isOpen ? last && t('story.wrong', { answer: last }) : t('story.unanswered');
  return (
    <div
      ref={box}
      className="parlour-story-box"
      role="group"
      tabIndex={-1}
      aria-labelledby={id}
      data-won={isWon ? '' : undefined}
    >
      <small>{t(`story.${line.kind}`)}</small>
      <p id={id} lang={lang}>
        {line.question}
      </p>
      {visit.isOpen &&
        !isWon &&
        (line.kind === 'riddle' ? (
          <RiddleField {...asking} />
        ) : (
          <QuizAnswers {...asking} answers={line.answers} />
        ))}
      <p role="status">
        {isWon ? (
          <>
            <Check size={20} /> {t('story.right', { answer: line.answers[0] ?? '' })}
          </>
        ) : (
          news
        )}
      </p>
    </div>
  );
}
