import { Toggle } from '@parlour/react';
import type { ReactElement } from 'react';
import { Sheet } from './sheet.tsx';
import type { OverlayProps } from './overlay-props.ts';
import { usePreferences } from '../preferences.ts';
import { useText } from '../text.ts';

export function KeyList({ edition: { book }, dialog }: OverlayProps): ReactElement {
  const t = useText();
  const [{ shortcuts }, change] = usePreferences();
  const hasPictures = book.pictures.length > 0;
  const rows: [keys: string[], does: string, applies?: unknown][] = [
    [[t('keys.tab')], t('keys.next')],
    [[t('keys.shift'), t('keys.tab')], t('keys.previous')],
    [[t('keys.esc')], t('keys.escape')],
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
    <Sheet title={t('shortcuts')} kind="keys" {...dialog}>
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
    </Sheet>
  );
}
