import { Button, Dialog, listen, useLatest } from '@parlour/react';
import { ArrowLeft, Check, Play } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useText } from '../text.ts';
import type { EmbedProps } from './embed.ts';

interface OwnGameProps {
  name: string;
  href: string;
  folder: string;
  onWin?(): void;
  onClose(): void;
}

/** An author's own game on the whole screen, under its title and the way back. */
export function OwnGame({ name, href, folder, onWin, onClose }: OwnGameProps): ReactElement {
  const t = useText();
  const frame = useRef<HTMLIFrameElement>(null);
  const [hasWon, setWon] = useState(false);
  const latest = useLatest(onWin);
  useEffect(
    () =>
      listen(window, {
        message({ source, data }: MessageEvent) {
          if (source === frame.current?.contentWindow && data?.type === 'parlour-win') {
            setWon(true);
            latest.current?.();
          }
        },
      }),
    [latest],
  );

  function loaded(): void {
    const page = frame.current?.contentDocument;
    // A game's own link back to the book would open the book within itself.
    if (page?.getElementById('parlour-page')) {
      onClose();
    } else {
      frame.current?.focus();
    }
  }

  return (
    <Dialog bare className="parlour-book-own-game" title={name} data-own-keys="" onClose={onClose}>
      <div>
        <Button tone={hasWon ? 'primary' : 'quiet'} onClick={onClose}>
          <ArrowLeft />
          <span>{t('backToBook')}</span>
        </Button>
        <h3>{name}</h3>
        <p role="status">
          {hasWon && (
            <>
              <Check size={18} /> {t('won')}
            </>
          )}
        </p>
      </div>
      <iframe
        ref={frame}
        title={name}
        src={folder + href}
        allow="autoplay; fullscreen"
        onLoad={loaded}
      />
    </Dialog>
  );
}

/** In a chapter it waits to be asked for, since it may play sound or take the keys. */
export function OwnGameCard({
  config,
  edition: { book, folder },
  onWin,
  onLose,
}: EmbedProps): ReactElement | null {
  const t = useText();
  const [isPlaying, setPlaying] = useState(false);
  // Only a game that `book.json` lists, since a chapter from another origin is not trusted.
  const game = book.contents.find(({ href }) => href === JSON.parse(config).href);
  function close(): void {
    setPlaying(false);
    // It tells of no loss, so leaving counts as a try. After a win, a story takes no note of it.
    onLose?.();
  }
  return game ? (
    <div className="parlour-book-game-card">
      <Button tone="primary" aria-haspopup="dialog" onClick={() => setPlaying(true)}>
        <Play />
        {t('play', { name: game.name })}
      </Button>
      {isPlaying && <OwnGame {...game} {...{ folder, onWin }} onClose={close} />}
    </div>
  ) : null;
}
