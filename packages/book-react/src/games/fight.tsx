import { Button, Dialog } from '@parlour/react';
import { Swords } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { keyOf } from '../bookmarks.ts';
import { usePreferences } from '../preferences.ts';
import { useText } from '../text.ts';
import type { EmbedProps } from './embed.ts';
import { LazyEnemy } from './lazy-enemy.tsx';

/** A fight with one of the book's enemies. It takes the whole screen, over the enemy's picture. */
export function Fight({
  name,
  config,
  edition: { book, folder },
  lazyStyles,
  onWin,
  onLose,
}: EmbedProps): ReactElement {
  const t = useText();
  const [{ shortcuts }] = usePreferences();
  const [isFighting, setFighting] = useState(false);
  const { id, stats }: { id: string; stats: unknown } = JSON.parse(config);
  const picture = book.pictures.find(({ enemy }) => enemy?.id === id);
  return (
    <div className="parlour-book-game-card">
      <Button tone="primary" aria-haspopup="dialog" onClick={() => setFighting(true)}>
        <Swords />
        {t('fight', { name })}
      </Button>
      {isFighting && (
        <Dialog
          bare
          className="parlour-book-slideshow"
          title={name}
          data-fighting=""
          data-own-keys=""
          onClose={() => setFighting(false)}
        >
          <div className="parlour-book-stage">
            {picture && <img alt={picture.alt} src={folder + picture.sizes.at(-1)?.href} />}
          </div>
          <LazyEnemy
            {...{ id, stats, isFighting, shortcuts, lazyStyles, onWin, onLose }}
            saveKey={keyOf(folder)}
            onFightingChange={setFighting}
          />
        </Dialog>
      )}
    </div>
  );
}
