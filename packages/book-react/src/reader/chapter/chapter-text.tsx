import { parseAddress, tabCount, type Step } from '@parlour/book';
import { useBeforePaint, type GameEntry } from '@parlour/react';
import {
  useId,
  useRef,
  useState,
  type ComponentType,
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
import { useStory } from '../../story/context.ts';
import type { Stakes, StoryTextProps } from '../../story/story-text.tsx';
import { useText } from '../../text.ts';
import { releasePictures } from './held-pictures.ts';
import { labelControls, prepareChapter } from './prepare.ts';

interface ChapterTextProps {
  html: string;
  edition: Edition;
  games: readonly GameEntry[];
  lazyStyles?: LazyStyles;
  chapter: number;
  /** For a book with story lines. */
  StoryText?: ComponentType<StoryTextProps>;
  take(step: Step): void;
  goHere(): void;
}

/** A chapter's body, with its pictures, notes, links and games brought to life. */
export function ChapterText(props: ChapterTextProps): ReactElement {
  const { html, edition, games, lazyStyles, chapter, StoryText, take, goHere } = props;
  const { book, folder } = edition;
  const t = useText();
  const id = useId();
  const text = useRef<HTMLDivElement>(null);
  const told = useStory();
  const [page, setPage] = useState<{
    text: HTMLElement;
    blocks: HTMLElement[];
    embeds: HTMLElement[];
  }>();

  useBeforePaint(() => {
    const element = text.current as HTMLElement;
    element.replaceChildren(prepareChapter(html, edition, id));
    const all = (selector: string): HTMLElement[] => [
      ...element.querySelectorAll<HTMLElement>(selector),
    ];
    setPage({ text: element, blocks: all('[data-at]'), embeds: all('[data-embed]') });
    return releasePictures(element);
  }, [html, edition, id]);
  useBeforePaint(() => labelControls(page?.blocks ?? [], book, t), [page, book, t]);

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

  function gameIn(slot: HTMLElement, stakes: Stakes = {}): ReactElement {
    const { embed = '', name = '', config = '{}', save } = slot.dataset;
    const entry = games.find((game) => game.id === embed);
    const saveKey = `${keyOf(folder)}${save}`;
    return (
      <EmbeddedGame
        id={embed}
        {...{ entry, name, config, saveKey, edition, lazyStyles }}
        {...stakes}
      />
    );
  }

  function fightWith(enemyId: string): ReactElement | undefined {
    const enemy = book.pictures.find((picture) => picture.enemy?.id === enemyId)?.enemy;
    const name = (enemy?.stats as { name?: string } | undefined)?.name ?? enemyId;
    return (
      enemy && (
        <EmbeddedGame
          id="fight"
          config={JSON.stringify(enemy)}
          saveKey={keyOf(folder)}
          {...{ name, edition, lazyStyles }}
        />
      )
    );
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
      {page &&
        (told && StoryText ? (
          <StoryText {...page} {...{ told, chapter, gameIn, fightWith, goHere }} lang={book.lang} />
        ) : (
          page.embeds.map((slot) => createPortal(gameIn(slot), slot))
        ))}
    </>
  );
}
