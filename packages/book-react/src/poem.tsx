import type { ReactElement } from 'react';
import { Dialog } from './dialog.tsx';
import type { OverlayProps } from './overlays.tsx';
import { SongControls } from './song-controls.tsx';
import { useText } from './text.ts';
import { useMarkup } from './use-markup.ts';
import { Waiting } from './waiting.tsx';

export function Poem({ edition, song, take }: OverlayProps): ReactElement {
  const { book } = edition;
  const t = useText();
  const poem = useMarkup(edition, book.poem);
  return (
    <Dialog title={t('poem')} kind="poem" onClose={() => take({ type: 'close' })}>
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
    </Dialog>
  );
}
