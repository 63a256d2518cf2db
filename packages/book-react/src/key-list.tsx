import { defineText, Toggle } from '@parlour/react';
import type { ReactElement } from 'react';
import { Dialog } from './dialog.tsx';
import type { OverlayProps } from './overlays.tsx';
import { usePreferences } from './preferences.ts';
import { useText } from './text.ts';

const useKeyText = defineText('parlour-book', {
  en: {
    'keys.on': 'Use shortcuts',
    'keys.stay': 'Escape and the arrow keys work either way.',
    'keys.shift': 'Shift',
    'keys.space': 'Space',
    'keys.next': 'Next chapter, from the text or the slideshow',
    'keys.previous': 'Previous chapter',
    'keys.escape': 'Close what is open, or move from the text to the controls',
    'keys.chapters': 'Choose a chapter',
    'keys.search': 'Search',
    'keys.slideshow': 'Open or close the slideshow',
    'keys.slide': 'Previous or next picture',
    'keys.down': 'Move to the slideshow’s controls',
    'keys.cycle': 'Start or stop the slideshow, or the song while the poem is open',
    'keys.poem': 'Open or close the poem',
    'keys.song': 'Play or pause the song',
    'keys.battle': 'Fight the enemy in the picture',
    'keys.list': 'Show this list',
  },
  de: {
    'keys.on': 'Tastenkürzel verwenden',
    'keys.stay': 'Escape und die Pfeiltasten wirken immer.',
    'keys.shift': 'Umschalt',
    'keys.space': 'Leertaste',
    'keys.next': 'Nächstes Kapitel, im Text oder in der Diaschau',
    'keys.previous': 'Voriges Kapitel',
    'keys.escape': 'Offenes schließen oder vom Text zu den Bedienelementen wechseln',
    'keys.chapters': 'Kapitel wählen',
    'keys.search': 'Suchen',
    'keys.slideshow': 'Diaschau öffnen oder schließen',
    'keys.slide': 'Voriges oder nächstes Bild',
    'keys.down': 'Zu den Bedienelementen der Diaschau',
    'keys.cycle': 'Diaschau starten oder anhalten, beim Gedicht das Lied',
    'keys.poem': 'Gedicht öffnen oder schließen',
    'keys.song': 'Lied abspielen oder anhalten',
    'keys.battle': 'Gegen den Gegner im Bild kämpfen',
    'keys.list': 'Diese Liste zeigen',
  },
});

export function KeyList({ edition: { book }, take }: OverlayProps): ReactElement {
  const t = useKeyText();
  const [{ shortcuts }, change] = usePreferences();
  const hasPictures = book.pictures.length > 0;
  const rows: [keys: string[], does: string, applies?: unknown][] = [
    [['Tab'], t('keys.next')],
    [[t('keys.shift'), 'Tab'], t('keys.previous')],
    [['Esc'], t('keys.escape')],
    [['C'], t('keys.chapters')],
    [['/'], t('keys.search')],
    [['S'], t('keys.slideshow'), hasPictures],
    [['←', '→'], t('keys.slide'), hasPictures],
    [['↓'], t('keys.down'), hasPictures],
    [[t('keys.space')], t('keys.cycle'), hasPictures || book.song],
    [['O'], t('keys.poem'), book.poem],
    [['P'], t('keys.song'), book.song],
    [['B'], t('keys.battle'), book.pictures.some(({ enemy }) => enemy)],
    [['?'], t('keys.list')],
  ];
  return (
    <Dialog title={useText()('shortcuts')} kind="keys" onClose={() => take({ type: 'close' })}>
      <div className="parlour-book-dialog-body">
        <Toggle
          label={t('keys.on')}
          checked={shortcuts}
          onChange={(checked) => change({ shortcuts: checked })}
        />
        <p className="parlour-book-aside">{t('keys.stay')}</p>
        <dl className="parlour-book-keys">
          {rows
            .filter(([, , applies = true]) => applies)
            .map(([keys, does]) => (
              <div key={does}>
                <dt>
                  {keys.map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </dt>
                <dd>{does}</dd>
              </div>
            ))}
        </dl>
      </div>
    </Dialog>
  );
}
