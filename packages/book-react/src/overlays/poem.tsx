import type { ReactElement } from 'react';
import { Sheet } from './sheet.tsx';
import type { OverlayProps } from './overlay-props.ts';
import { SongControls } from '../song/song-controls.tsx';
import { useText } from '../text.ts';
import { useMarkup } from '../loading/use-markup.ts';
import { Waiting } from '../loading/waiting.tsx';

export function Poem({ edition, song, dialog }: OverlayProps): ReactElement {
  const { book } = edition;
  const t = useText();
  const poem = useMarkup(edition, book.poem);
  return (
    <Sheet title={t('poem')} kind="poem" {...dialog}>
      <div className="parlour-book-dialog-body" tabIndex={0} data-text="" data-first="">
        {poem.value === undefined ? (
          <Waiting {...poem} />
        ) : (
          <div
            className="parlour-book-poem"
            lang={book.lang}
            dangerouslySetInnerHTML={{ __html: poem.value }}
          />
        )}
      </div>
      {book.song && <SongControls song={song} />}
    </Sheet>
  );
}
