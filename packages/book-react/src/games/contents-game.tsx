import { gamesFor } from '@parlour/book-games';
import { BookGame } from '@parlour/book-games-react';
import type { ReactElement } from 'react';
import { Waiting } from '../loading/waiting.tsx';
import { useText } from '../text.ts';
import type { EmbedProps } from './embed.ts';
import { Unplayable } from './unplayable.tsx';
import { useMaterial } from './use-material.ts';

/** One of the Contents games, within a chapter. */
export function ContentsGame({ id, edition, lazyStyles, onWin }: EmbedProps): ReactElement {
  const t = useText();
  const loaded = useMaterial(edition, lazyStyles?.contents);
  const material = loaded.value;
  if (!material) {
    return <Waiting {...loaded} />;
  }
  const game = gamesFor(material).find((each) => each === id);
  return game ? (
    <div className="parlour-book-contents">
      <BookGame {...{ game, material, onWin }} />
    </div>
  ) : (
    <Unplayable onWin={onWin}>{t('tooLittle')}</Unplayable>
  );
}
