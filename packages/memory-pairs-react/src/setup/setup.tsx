import {
  LARGEST,
  largestNumber,
  memoryPairs,
  PAIR_COUNTS,
  PAIRS,
  TURN_SECONDS,
  type MemoryPairsConfig,
} from '@parlour/memory-pairs';
import {
  BestNote,
  Choice,
  Disclosure,
  HowToPlay,
  PlayerList,
  SetupForm,
  Slider,
  Toggle,
  type SetupProps,
} from '@parlour/react';
import type { ReactElement } from 'react';
import { useGuide } from '../guide/guide.tsx';
import { Icon } from '../icon.tsx';
import { DeckChoice } from '../own/deck-choice.tsx';
import { useBestText } from '../play/bests.ts';
import { useText } from '../text.ts';

/** The usual sizes that the deck can fill, the whole of a small deck, and whatever size is set. */
function sizesFor({ cards, pairs }: MemoryPairsConfig): number[] {
  const most = Math.min(cards?.length ?? PAIRS.max, PAIRS.max);
  return [...new Set([...PAIR_COUNTS, most, pairs])]
    .filter((size) => size <= most)
    .sort((a, b) => a - b);
}

export function MemoryPairsSetup(setup: SetupProps<MemoryPairsConfig>): ReactElement {
  const { config, onConfigChange, players, onPlayersChange } = setup;
  const t = useText();
  const best = useBestText(config);
  // A teacher's or a host's own best is not that of whoever will play.
  const isSolo = players.length === 1 && onPlayersChange !== undefined;
  const isAbacus = config.deck === 'abacus-numeral';
  const sizes = sizesFor(config);
  const change = (changes: Partial<MemoryPairsConfig>): void =>
    onConfigChange({ ...config, ...changes });
  const largestFor = (pairs: number): number | null =>
    config.largest && Math.max(config.largest, pairs);

  return (
    <SetupForm
      setup={setup}
      className="parlour-pairs"
      heading={t('heading')}
      picture={<Icon />}
      guide={<HowToPlay useGuide={useGuide} />}
      note={isSolo && best && <BestNote>{best}</BestNote>}
    >
      <DeckChoice config={config} onConfigChange={onConfigChange} />
      {sizes.length > 1 && (
        <Choice
          label={t('pairs')}
          value={config.pairs}
          options={sizes.map((pairs) => ({
            value: pairs,
            label: pairs,
            detail: isAbacus && `1–${largestNumber({ pairs, largest: largestFor(pairs) })}`,
          }))}
          onChange={(pairs) => change({ pairs, largest: largestFor(pairs) })}
        />
      )}
      {onPlayersChange && (
        <PlayerList
          players={players}
          onChange={onPlayersChange}
          seats={memoryPairs.seats}
          computers={[t('memory1'), t('memory2'), t('memory3')]}
        />
      )}
      {players.length > 1 && (
        <Choice
          label={t('turnSeconds')}
          value={config.turnSeconds}
          options={[
            ...TURN_SECONDS.map((seconds) => ({
              value: seconds,
              label: t('seconds', { seconds }),
            })),
            { value: null, label: t('off') },
          ]}
          onChange={(turnSeconds) => change({ turnSeconds })}
        />
      )}
      {config.deck !== 'own' && (
        <div className="parlour-folds">
          <Disclosure title={t('teacher')}>
            {isAbacus ? (
              <>
                <Slider
                  label={t('largest')}
                  min={Math.max(LARGEST.min, config.pairs)}
                  max={LARGEST.max}
                  value={largestNumber(config)}
                  onChange={(largest) => change({ largest })}
                />
                <Toggle
                  label={t('usualRange')}
                  checked={config.largest === null}
                  onChange={(isUsual) =>
                    change({ largest: isUsual ? null : largestNumber(config) })
                  }
                />
              </>
            ) : (
              <Choice
                label={t('friends')}
                value={config.friends}
                options={[
                  { value: 5, label: 5 },
                  { value: 10, label: 10 },
                  { value: 'both', label: t('both') },
                ]}
                onChange={(friends) => change({ friends })}
              />
            )}
          </Disclosure>
        </div>
      )}
    </SetupForm>
  );
}
