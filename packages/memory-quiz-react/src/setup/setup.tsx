import {
  COUNTS,
  DISPLAY_SECONDS,
  LEVELS,
  memoryQuiz,
  supplyOf,
  type Difficulty,
  type MemoryQuizConfig,
} from '@parlour/memory-quiz';
import {
  BestNote,
  Choice,
  HowToPlay,
  PlayerList,
  SetupForm,
  Slider,
  useLanguage,
  type SetupProps,
} from '@parlour/react';
import type { ReactElement } from 'react';
import { useGuide } from '../guide/guide.tsx';
import { Icon } from '../icon.tsx';
import { useBestText } from '../play/bests.ts';
import { useText } from '../text.ts';

export function MemoryQuizSetup(setup: SetupProps<MemoryQuizConfig>): ReactElement {
  const { config, onConfigChange, players, onPlayersChange } = setup;
  const t = useText();
  const language = useLanguage();
  const best = useBestText(config);
  // A teacher's or a host's own best is not that of whoever will play.
  const isSolo = players.length === 1 && onPlayersChange !== undefined;
  const change = (changes: Partial<MemoryQuizConfig>): void =>
    onConfigChange({ ...config, ...changes });

  function changeLevel(difficulty: Difficulty): void {
    const most = Math.min(config.count, supplyOf(difficulty));
    change({ difficulty, count: COUNTS.filter((count) => count <= most).at(-1) });
  }

  return (
    <SetupForm
      setup={setup}
      className="parlour-quiz"
      heading={t('heading')}
      picture={<Icon />}
      guide={<HowToPlay useGuide={useGuide} />}
      note={isSolo && best && <BestNote>{best}</BestNote>}
    >
      <div className="parlour-quiz-levels">
        <Choice
          label={t('difficulty')}
          value={config.difficulty}
          options={(Object.keys(LEVELS) as Difficulty[]).map((value) => ({
            value,
            label: t(value),
            detail: `${LEVELS[value].min}–${LEVELS[value].max}`,
          }))}
          onChange={changeLevel}
        />
      </div>
      <Choice
        label={t('count')}
        value={config.count}
        options={COUNTS.map((value) => ({
          value,
          label: value,
          disabled: value > supplyOf(config.difficulty),
        }))}
        onChange={(count) => change({ count })}
      />
      <Slider
        {...DISPLAY_SECONDS}
        label={t('displaySeconds')}
        value={config.displaySeconds}
        text={t('seconds', { seconds: config.displaySeconds.toLocaleString(language) })}
        onChange={(displaySeconds) => change({ displaySeconds })}
      />
      {onPlayersChange && (
        <PlayerList players={players} onChange={onPlayersChange} seats={memoryQuiz.seats} />
      )}
      {players.length > 1 && (
        <Choice
          label={t('mode')}
          value={config.mode}
          options={(['cooperative', 'competitive'] as const).map((value) => ({
            value,
            label: t(value),
            detail: t(`${value}Detail`),
          }))}
          onChange={(mode) => change({ mode })}
        />
      )}
    </SetupForm>
  );
}
