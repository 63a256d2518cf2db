import { Button, Choice, Slider, useLanguage, useLanguages } from '@parlour/react';
import { Keyboard } from 'lucide-react';
import type { ReactElement } from 'react';
import { OtherEditions } from '../reader/ends/other-editions.tsx';
import { Sheet } from './sheet.tsx';
import { OfflineSwitch } from './offline-copy.tsx';
import type { OverlayProps } from './overlay-props.ts';
import {
  ALIGNMENTS,
  PAGES,
  SPACINGS,
  TYPE_SIZE,
  TYPEFACES,
  usePreferences,
} from '../preferences.ts';
import { useText } from '../text.ts';

export function PageChoice(): ReactElement {
  const t = useText();
  const [{ page }, change] = usePreferences();
  return (
    <Choice
      label={t('page')}
      value={page}
      options={PAGES.map((value) => ({
        value,
        label: t(value),
        picture: <span className="parlour-book-swatch" data-swatch={value} />,
      }))}
      onChange={(value) => change({ page: value })}
    />
  );
}

export function LanguageChoice(): ReactElement {
  const [, change] = usePreferences();
  return (
    <Choice
      label={useText()('language')}
      value={useLanguage()}
      options={useLanguages().map(({ code, name }) => ({
        value: code,
        label: <span lang={code}>{name}</span>,
      }))}
      onChange={(language) => change({ language })}
    />
  );
}

export function Settings({ edition, offline, ownsPage, take, dialog }: OverlayProps): ReactElement {
  const t = useText();
  const [{ size, typeface, spacing = 'normal', alignment = 'original' }, change] = usePreferences();
  const faces = edition.book.look?.typeface ? (['original', ...TYPEFACES] as const) : TYPEFACES;
  return (
    <Sheet title={t('settings')} kind="settings" {...dialog}>
      <div className="parlour-book-dialog-body parlour-book-settings">
        <Slider
          label={t('size')}
          {...TYPE_SIZE}
          value={size}
          onChange={(value) => change({ size: value })}
        />
        <Choice
          label={t('typeface')}
          value={typeface ?? faces[0]}
          options={faces.map((value) => ({
            value,
            label: (
              <span className="parlour-book-specimen" data-typeface={value}>
                {t(value)}
              </span>
            ),
          }))}
          onChange={(value) => change({ typeface: value === 'original' ? undefined : value })}
        />
        <PageChoice />
        <Choice
          label={t('spacing')}
          value={spacing}
          options={SPACINGS.map((value) => ({ value, label: t(value) }))}
          onChange={(value) => change({ spacing: value })}
        />
        <Choice
          label={t('alignment')}
          value={alignment}
          options={ALIGNMENTS.map((value) => ({ value, label: t(value) }))}
          onChange={(value) => change({ alignment: value })}
        />
        {offline && <OfflineSwitch copy={offline} />}
        <OtherEditions edition={edition} />
        {ownsPage && <LanguageChoice />}
        <Button onClick={() => take({ type: 'toggle', overlay: 'shortcuts' })}>
          <Keyboard />
          {t('shortcuts')}
        </Button>
      </div>
    </Sheet>
  );
}
