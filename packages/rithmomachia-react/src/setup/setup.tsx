import {
  Button,
  Choice,
  Disclosure,
  SetupForm,
  Toggle,
  useBeforePaint,
  useFeatures,
  usePlayerNames,
  type SetupProps,
} from '@parlour/react';
import {
  nextGameConfig,
  type RithmomachiaConfig,
  type RithmomachiaView,
} from '@parlour/rithmomachia';
import { BookOpen } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Icon } from '../icon.tsx';
import { PieceRenderer } from '../board/piece.tsx';
import { PlayingGuideModal } from '../guide/playing-guide-modal.tsx';
import { LEVELS, type GuideLink } from '../session.ts';
import { useText } from '../text.ts';
import { ImportButton } from './import-button.tsx';
import { Victories } from './victories.tsx';

export function RithmomachiaSetup(setup: SetupProps<RithmomachiaConfig> & GuideLink): ReactElement {
  const { config, onConfigChange, players, onPlayersChange, onStartFrom, guideUrl } = setup;
  const t = useText();
  const features = useFeatures();
  const nameOf = usePlayerNames(players);
  const [isGuideOpen, setIsGuideOpen] = useState(false);
  const change = (changes: Partial<RithmomachiaConfig>): void =>
    onConfigChange({ ...config, ...changes });
  const level = players[1]?.computer ?? null;
  const setLevel = (computer: number | null): void =>
    onPlayersChange?.(
      players.map((player, seat) => (seat === 1 ? { ...player, computer } : player)),
    );
  const hasVictory = config.common ?? config.proper;

  // An imported position belongs to its own game, and not to the one being set up.
  useBeforePaint(() => {
    if (config.laterPosition !== undefined) {
      onConfigChange(nextGameConfig(config));
    }
  });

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
      {features.sharing && onStartFrom && (
        <ImportButton
          {...{ config, onStartFrom }}
          view={setup.view as RithmomachiaView | undefined}
        />
      )}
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
      {features.guide && (
        <Button aria-haspopup="dialog" onClick={() => setIsGuideOpen(true)}>
          <BookOpen />
          {t('learn')}
        </Button>
      )}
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
      {config.position && (
        <div className="parlour-rith-position">
          <p className="parlour-rith-gist">{t('setPosition')}</p>
          <Button onClick={() => change({ position: null })}>{t('usualStart')}</Button>
        </div>
      )}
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
