import { Choice, Toggle } from '@parlour/react';
import type { ReactElement } from 'react';
import { Abacus } from './abacus.tsx';
import { BEAD_SHAPES, COLOR_SCHEMES, useAbacusSettings } from './settings.tsx';
import { useText } from './text.ts';

const SWITCHES = ['hideInactiveBeads', 'nativeAbacusNumbers'] as const;

/** Sets how every abacus on this device looks, with one to try. Put it inside a `Surface`. */
export function AbacusSettingsPanel(): ReactElement {
  const t = useText();
  const [settings, change] = useAbacusSettings();
  return (
    <section className="parlour-abacus-panel" aria-label={t('abacus')}>
      <h2>{t('abacus')}</h2>
      <figure>
        <Abacus interactive showNumbers value={1728} columns={5} scaleFactor={1.25} />
        <figcaption>{t('tryIt')}</figcaption>
      </figure>
      <Choice
        label={t('beadShape')}
        value={settings.beadShape}
        options={BEAD_SHAPES.map((value) => ({
          value,
          label: t(value),
          picture: <Abacus value={67} beadShape={value} />,
        }))}
        onChange={(beadShape) => change({ beadShape })}
      />
      <Choice
        label={t('colorScheme')}
        value={settings.colorScheme}
        options={COLOR_SCHEMES.map((value) => ({
          value,
          label: t(value),
          picture: <Abacus value={789} colorScheme={value} />,
        }))}
        onChange={(colorScheme) => change({ colorScheme })}
      />
      <div>
        {SWITCHES.map((name) => (
          <Toggle
            key={name}
            label={t(name)}
            checked={settings[name]}
            onChange={(checked) => change({ [name]: checked })}
          />
        ))}
      </div>
    </section>
  );
}
