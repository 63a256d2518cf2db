import { Button, Choice, Slider, useLanguage, useLanguages } from '@parlour/react';
import { Keyboard } from 'lucide-react';
import type { ReactElement } from 'react';
import { Sheet } from './sheet.tsx';
import { OfflineSwitch } from './offline-copy.tsx';
import type { OverlayProps } from './overlay-props.ts';
import { PAGES, TYPE_SIZE, TYPEFACES, usePreferences } from '../preferences.ts';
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

export function Settings({ offline, ownsPage, take, dialog }: OverlayProps): ReactElement {
  const t = useText();
  const [{ size, typeface }, change] = usePreferences();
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
          value={typeface}
          options={TYPEFACES.map((value) => ({
            value,
            label: (
              <span className="parlour-book-specimen" data-typeface={value}>
                {t(value)}
              </span>
            ),
          }))}
          onChange={(value) => change({ typeface: value })}
        />
        <PageChoice />
        {offline && <OfflineSwitch copy={offline} />}
        {ownsPage && <LanguageChoice />}
        <Button onClick={() => take({ type: 'toggle', overlay: 'shortcuts' })}>
          <Keyboard />
          {t('shortcuts')}
        </Button>
      </div>
    </Sheet>
  );
}
