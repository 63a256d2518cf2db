import { Choice, Slider, Toggle } from '@parlour/react';
import { COMMON_VICTORIES, PROPER_VICTORIES, type RithmomachiaConfig } from '@parlour/rithmomachia';
import type { ReactElement } from 'react';
import { useText } from '../text.ts';

/** All that one army is worth. */
const MOST_POINTS = 50;
const USUAL_POINTS = 30;

interface VictoriesProps {
  config: RithmomachiaConfig;
  change: (changes: Partial<RithmomachiaConfig>) => void;
}

/** The victories that the chosen rules offer, with their thresholds. */
export function Victories({ config, change }: VictoriesProps): ReactElement {
  const { rules, points, common, proper } = config;
  const t = useText();
  const slider = (
    name: 'points' | 'bodies' | 'goods' | 'digits' | 'honour',
    most: number,
    step = 1,
  ): ReactElement => (
    <Slider
      label={t(`set.${name}`)}
      {...{ min: step, max: Math.max(most, config[name]), step }}
      value={config[name]}
      onChange={(value) => change({ [name]: value })}
    />
  );
  if (rules === 'modern') {
    return (
      <>
        <Toggle
          label={t('onPoints')}
          checked={points > 0}
          onChange={(isOn) => change({ points: isOn ? USUAL_POINTS : 0 })}
        />
        {points > 0 && slider('points', MOST_POINTS)}
      </>
    );
  }
  const named = <Value extends (typeof COMMON_VICTORIES | typeof PROPER_VICTORIES)[number]>(
    values: readonly Value[],
    mayBeOff: boolean,
  ): { value: Value | null; label: string; disabled?: boolean }[] => [
    ...values.map((value) => ({ value, label: t(`victory.${value}`) })),
    { value: null, label: t('off'), disabled: !mayBeOff },
  ];
  return (
    <>
      <div className="parlour-rith-victories">
        <Choice
          label={t('common')}
          value={common}
          options={named(COMMON_VICTORIES, proper !== null)}
          onChange={(value) => change({ common: value })}
        />
      </div>
      {common === 'body' ? slider('bodies', 24) : common && slider('goods', 1000, 10)}
      {common?.includes('honour') && slider('honour', 12)}
      {common?.includes('lawsuit') && slider('digits', 24)}
      <Choice
        label={t('proper')}
        value={proper}
        options={named(PROPER_VICTORIES, common !== null)}
        onChange={(value) => change({ proper: value })}
      />
      {proper && <p className="parlour-rith-gist">{t(`gist.${proper}`)}</p>}
    </>
  );
}
