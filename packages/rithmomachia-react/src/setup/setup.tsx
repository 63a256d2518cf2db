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
  lengthOf,
  LENGTHS,
  nextGameConfig,
  type RithmomachiaConfig,
  type RithmomachiaView,
} from '@parlour/rithmomachia';
import { BookOpen } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Icon } from '../icon.tsx';
import { PieceRenderer } from '../board/piece.tsx';
import { PlayingGuideModal } from '../guide/playing-guide-modal.tsx';
import { LevelsBeaten } from '../levels/levels-beaten.tsx';
import { useLevels } from '../levels/use-levels.ts';
import { PuzzleScreen } from '../puzzle/later.ts';
import type { GuideLink } from '../session.ts';
import { useText } from '../text.ts';
import { ImportButton } from './import-button.tsx';
import { Opponent } from './opponent.tsx';
import { PuzzleButton } from './puzzle-button.tsx';
import { Victories } from './victories.tsx';

export function RithmomachiaSetup(setup: SetupProps<RithmomachiaConfig> & GuideLink): ReactElement {
  const { config, onConfigChange, players, onPlayersChange, onStartFrom, guideUrl } = setup;
  const { onPlayBeside } = setup;
  const t = useText();
  const features = useFeatures();
  const nameOf = usePlayerNames(players);
  const [isGuideOpen, setIsGuideOpen] = useState(false);
  const change = (changes: Partial<RithmomachiaConfig>): void =>
    onConfigChange({ ...config, ...changes });
  const level = players[1]?.computer ?? null;
  const [levels] = useLevels();
  const hasVictory = config.common ?? config.proper;

  // An imported position belongs to its own game, and not to the one being set up.
  useBeforePaint(() => {
    if (config.laterPosition !== undefined) {
      onConfigChange(nextGameConfig(config));
    }
  });

  // A puzzle has nothing to set up.
  if (config.puzzle && onPlayBeside) {
    return <PuzzleScreen day={config.puzzle} guideUrl={guideUrl} />;
  }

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
        {features.records && onPlayersChange && (
          <Disclosure title={t('beaten')}>
            <LevelsBeaten levels={levels} />
          </Disclosure>
        )}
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
      <div className="parlour-rith-ways">
        {features.guide && (
          <Button aria-haspopup="dialog" onClick={() => setIsGuideOpen(true)}>
            <BookOpen />
            {t('learn')}
          </Button>
        )}
        {onPlayBeside && <PuzzleButton onPlayBeside={onPlayBeside} />}
      </div>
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
      <Choice
        label={t('length')}
        value={lengthOf(config)}
        options={(['ten-minutes', 'full'] as const).map((value) => ({
          value,
          label: t(value),
          detail: t(`length.${config.rules}`, LENGTHS[value]),
        }))}
        onChange={(length) => change(LENGTHS[length])}
      />
      {onPlayersChange && <Opponent {...{ config, players, onPlayersChange }} />}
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
