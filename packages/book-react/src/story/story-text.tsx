import { useBeforePaint, useLanguage } from '@parlour/react';
import { isShown, type Line, type VisitView } from '@parlour/story';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Choice } from './choice.tsx';
import type { LineProps } from './line-props.ts';
import { Change, Ending, Gate, Hint, Won } from './marks.tsx';
import { Question } from './question.tsx';
import type { Told } from './told.ts';

/** What a story asks of a game. */
export interface Stakes {
  onWin?(): void;
  onLose?(): void;
}

export interface StoryTextProps {
  told: Told;
  chapter: number;
  lang: string;
  /** The chapter's element, and all of its blocks, whether they are in it or not. */
  text: HTMLElement;
  blocks: HTMLElement[];
  gameIn(slot: HTMLElement, stakes: Stakes): ReactNode;
  /** The way into a fight with the enemy of a picture. */
  fightWith(id: string): ReactNode;
  goHere(): void;
}

/** A line that is reached may still have nothing to show. */
function isDrawn(line: Line, number: number, visit: VisitView): boolean {
  switch (line.kind) {
    case 'choice':
      return visit.choices.includes(number);
    case 'gate':
      return visit.gate === number;
    case 'set':
    case 'add':
      return !line.name.startsWith('_');
    default:
      return true;
  }
}

function drawn(props: LineProps): ReactNode {
  const { line } = props;
  switch (line.kind) {
    case 'choice':
      return <Choice {...props} line={line} />;
    case 'riddle':
    case 'quiz':
      return <Question {...props} line={line} />;
    case 'hint':
      return <Hint {...props} line={line} />;
    case 'gate':
      return <Gate {...props} line={line} />;
    case 'set':
    case 'add':
      return <Change {...props} line={line} />;
    case 'ending':
      return <Ending {...props} line={line} />;
    default:
      return null;
  }
}

/** Takes out of the page what is not shown, and puts back what is. The rest stays put, since a game may be in it. */
function arrange(text: HTMLElement, blocks: HTMLElement[], shown: Set<HTMLElement>): void {
  let before: Element | undefined;
  for (const block of blocks) {
    if (!shown.has(block)) {
      block.remove();
      continue;
    }
    if (block.parentNode !== text) {
      text.insertBefore(block, before ? before.nextSibling : text.firstChild);
    }
    before = block.matches('aside') ? before : block;
  }
}

/** Brings a chapter's story lines to life, as its latest visit has them. */
export function StoryText(props: StoryTextProps): ReactElement {
  const { told, chapter, lang, text, blocks, gameIn, fightWith, goHere } = props;
  const language = useLanguage();
  const number = told.visitTo(chapter);
  const visit = told.view.visits[number];
  const lines = visit ? told.linesOf(visit) : [];
  const body = blocks.filter((block, at) => {
    const own = Number(block.dataset.line);
    const line = lines[own];
    return (
      visit &&
      !block.matches('aside') &&
      isShown(visit, at) &&
      (!line || (visit.shown.includes(own) && isDrawn(line, own, visit)))
    );
  });

  useBeforePaint(() => {
    const isCited = ({ dataset }: HTMLElement): boolean =>
      body.some((block) => block.querySelector(`a[data-note="${Number(dataset.note)}"]`));
    const notes = blocks.filter((block) => block.matches('aside') && isCited(block));
    arrange(text, blocks, new Set([...body, ...notes]));
  });

  function contentOf(slot: HTMLElement): ReactNode {
    const place = { visit: number, line: Number(slot.dataset.line) };
    const line = lines[place.line];
    if (!line || !visit) {
      return gameIn(slot, {});
    }
    const won = visit.won.includes(place.line) && 'gives' in line && <Won />;
    if (line.kind === 'game') {
      const onWin = (): void => void told.teller.act({ type: 'win', ...place });
      const onLose = (): void => void told.teller.act({ type: 'fail', ...place });
      return (
        <>
          {gameIn(slot, line.gives ? { onWin, onLose } : {})}
          {won}
        </>
      );
    }
    const content =
      line.kind === 'enemy' ? (
        <>
          {fightWith(line.id)}
          {won}
        </>
      ) : (
        drawn({ told, line, place, visit, lang, goHere })
      );
    return (
      content && (
        <div className="parlour-story-line" lang={language}>
          {content}
        </div>
      )
    );
  }

  const slots = body.flatMap((block) =>
    block.matches('[data-line], [data-embed]')
      ? block
      : [...block.querySelectorAll<HTMLElement>('[data-embed]')],
  );
  return (
    <>
      {slots.map((slot) => (
        <Fragment key={`${number} ${slot.dataset.line ?? slot.dataset.save}`}>
          {createPortal(contentOf(slot), slot)}
        </Fragment>
      ))}
    </>
  );
}
