import { parseAddress, tabCount, type Step } from '@parlour/book';
import { useBeforePaint, type GameEntry } from '@parlour/react';
import {
  useId,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
} from 'react';
import { createPortal } from 'react-dom';
import { keyOf } from '../../bookmarks.ts';
import type { Edition } from '../../loading/edition.ts';
import { EmbeddedGame } from '../../games/embedded-game.tsx';
import type { LazyStyles } from '../../loading/styles.ts';
import { onPlainClick } from '../../links.ts';
import { toggleNote } from './notes.ts';
import { useText } from '../../text.ts';
import { releasePictures } from './held-pictures.ts';
import { labelControls, prepareChapter } from './prepare.ts';

interface ChapterTextProps {
  html: string;
  edition: Edition;
  games: readonly GameEntry[];
  lazyStyles?: LazyStyles;
  take(step: Step): void;
}

/** A chapter's body, with its pictures, notes, links and games brought to life. */
export function ChapterText({
  html,
  edition,
  games,
  lazyStyles,
  take,
}: ChapterTextProps): ReactElement {
  const { book, folder } = edition;
  const t = useText();
  const id = useId();
  const text = useRef<HTMLDivElement>(null);
  const [embeds, setEmbeds] = useState<HTMLElement[]>([]);

  useBeforePaint(() => {
    const element = text.current as HTMLElement;
    element.replaceChildren(prepareChapter(html, edition, id));
    setEmbeds([...element.querySelectorAll<HTMLElement>('[data-embed]')]);
    return releasePictures(element);
  }, [html, edition, id]);
  useBeforePaint(() => labelControls(text.current as HTMLElement, book, t), [html, book, t]);

  const show = (picture: HTMLElement): void =>
    take({ type: 'show', picture: Number(picture.dataset.picture) });

  function click(event: MouseEvent<HTMLElement>): void {
    const target = (event.target as Element).closest<HTMLElement>(
      '[data-embed], [data-picture], a[data-note], a[data-inner]',
    );
    if (target?.matches('[data-picture]')) {
      show(target);
    } else if (target?.matches('[data-note]')) {
      event.preventDefault();
      toggleNote(event.currentTarget, target);
    } else if (target instanceof HTMLAnchorElement) {
      const address = parseAddress(target.hash, tabCount(book));
      onPlainClick(address ? () => take({ type: 'go', address }) : undefined)(event);
    }
  }

  function keyDown(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    if (target.matches('[data-picture]') && (event.key === 'Enter' || event.key === ' ')) {
      event.preventDefault();
      show(target);
    }
  }

  return (
    <>
      <div
        ref={text}
        className="parlour-book-text"
        lang={book.lang}
        onClick={click}
        onKeyDown={keyDown}
      />
      {embeds.map((slot) => {
        const { embed = '', name = '', config = '{}', save } = slot.dataset;
        const entry = games.find((game) => game.id === embed);
        const saveKey = `${keyOf(folder)}${save}`;
        return createPortal(
          <EmbeddedGame id={embed} {...{ entry, name, config, saveKey, edition, lazyStyles }} />,
          slot,
        );
      })}
    </>
  );
}
