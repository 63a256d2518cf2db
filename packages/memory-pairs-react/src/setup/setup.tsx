import { Abacus } from '@parlour/abacus-react';
import {
  LARGEST,
  largestNumber,
  memoryPairs,
  PAIR_COUNTS,
  TURN_SECONDS,
  type MemoryPairsConfig,
} from '@parlour/memory-pairs';
import {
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
import { useText } from '../text.ts';

const DECK_PICTURES = {
  'abacus-numeral': (
    <span className="parlour-pairs-sample">
      <Abacus value={27} /> = 27
    </span>
  ),
  'complement-pairs': <span className="parlour-pairs-sample">3 + 7 = 10</span>,
};

export function MemoryPairsSetup(setup: SetupProps<MemoryPairsConfig>): ReactElement {
  const { config, onConfigChange, players, onPlayersChange } = setup;
  const t = useText();
  const isAbacus = config.deck === 'abacus-numeral';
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
    >
      <Choice
        label={t('deck')}
        value={config.deck}
        options={(['abacus-numeral', 'complement-pairs'] as const).map((value) => ({
          value,
          label: t(value),
          picture: DECK_PICTURES[value],
        }))}
        onChange={(deck) => change({ deck })}
      />
      <Choice
        label={t('pairs')}
        value={config.pairs}
        options={PAIR_COUNTS.map((pairs) => ({
          value: pairs,
          label: pairs,
          detail: isAbacus && `1–${largestNumber({ pairs, largest: largestFor(pairs) })}`,
        }))}
        onChange={(pairs) => change({ pairs, largest: largestFor(pairs) })}
      />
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
                onChange={(isUsual) => change({ largest: isUsual ? null : largestNumber(config) })}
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
    </SetupForm>
  );
}
