import {
  Button,
  Choice,
  Disclosure,
  SetupForm,
  Slider,
  Toggle,
  usePlayerNames,
  type SetupProps,
} from '@parlour/react';
import { COMMON_VICTORIES, PROPER_VICTORIES, type RithmomachiaConfig } from '@parlour/rithmomachia';
import { BookOpen } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Icon } from '../icon.tsx';
import { PieceRenderer } from '../board/piece.tsx';
import { PlayingGuideModal } from '../guide/playing-guide-modal.tsx';
import { LEVELS, type GuideLink } from '../session.ts';
import { useText } from '../text.ts';

/** All that one army is worth. */
const MOST_POINTS = 50;
const USUAL_POINTS = 30;

interface VictoriesProps {
  config: RithmomachiaConfig;
  change: (changes: Partial<RithmomachiaConfig>) => void;
}

function Victories({ config, change }: VictoriesProps): ReactElement {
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

export function RithmomachiaSetup(setup: SetupProps<RithmomachiaConfig> & GuideLink): ReactElement {
  const { config, onConfigChange, players, onPlayersChange, guideUrl } = setup;
  const t = useText();
  const nameOf = usePlayerNames(players);
  const [isGuideOpen, setIsGuideOpen] = useState(false);
  const change: VictoriesProps['change'] = (changes) => onConfigChange({ ...config, ...changes });
  const level = players[1]?.computer ?? null;
  const setLevel = (computer: number | null): void =>
    onPlayersChange?.(
      players.map((player, seat) => (seat === 1 ? { ...player, computer } : player)),
    );
  const hasVictory = config.common ?? config.proper;

  const guide = (
    <>
      <div className="parlour-folds">
        <Disclosure title={t('options')}>
          <Victories {...{ config, change }} />
          {(['repetitionDraw', 'quietDraw'] as const).map((name) => (
            <Toggle
              key={name}
              label={t(name)}
              checked={config[name]}
              onChange={(isOn) => change({ [name]: isOn })}
            />
          ))}
        </Disclosure>
      </div>
      <PlayingGuideModal
        isOpen={isGuideOpen}
        onClose={() => setIsGuideOpen(false)}
        {...{ config, guideUrl }}
      />
    </>
  );

  return (
    <SetupForm
      setup={setup}
      className="parlour-rith"
      heading={t('heading')}
      picture={<Icon />}
      guide={guide}
    >
      <Button aria-haspopup="dialog" onClick={() => setIsGuideOpen(true)}>
        <BookOpen />
        {t('learn')}
      </Button>
      <Choice
        label={t('rules')}
        value={config.rules}
        options={(['modern', 'classical'] as const).map((value) => ({
          value,
          label: t(value),
          detail: t(`${value}.gist`),
        }))}
        onChange={(rules) => change(hasVictory ? { rules } : { rules, common: 'body' })}
      />
      {onPlayersChange && (
        <Choice
          label={t('opponent')}
          value={level !== null}
          options={[
            { value: false, label: t('twoPlayers') },
            { value: true, label: t('computer') },
          ]}
          onChange={(isComputer) => setLevel(isComputer ? 1 : null)}
        />
      )}
      {onPlayersChange && level !== null && (
        <div className="parlour-rith-levels">
          <Choice
            label={t('level')}
            value={level}
            options={LEVELS.map((name, at) => ({
              value: at + 1,
              label: at + 1,
              detail: t(name),
            }))}
            onChange={setLevel}
          />
        </div>
      )}
      {(level !== null || !onPlayersChange) && (
        <div className="parlour-rith-sides">
          <Choice
            label={onPlayersChange ? t('youPlay') : t('plays', { name: nameOf(0) })}
            value={config.white}
            options={(['white', 'black'] as const).map((side, seat) => ({
              value: seat as 0 | 1,
              label: t(side),
              picture: <PieceRenderer piece={{ side, shape: 'circle', numbers: [2 + seat] }} />,
            }))}
            onChange={(white) => change({ white })}
          />
        </div>
      )}
    </SetupForm>
  );
}
