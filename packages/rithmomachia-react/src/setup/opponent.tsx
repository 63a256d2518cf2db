import { Choice, useFeatures, type SetupProps } from '@parlour/react';
import type { RithmomachiaConfig } from '@parlour/rithmomachia';
import type { ReactElement } from 'react';
import { Laurel } from '../levels/levels-beaten.tsx';
import { bestAgainst, useLevels } from '../levels/use-levels.ts';
import { LEVELS } from '../session.ts';
import { useText } from '../text.ts';

type OpponentProps = Required<
  Pick<SetupProps<RithmomachiaConfig>, 'config' | 'players' | 'onPlayersChange'>
>;

/** A person or the computer, and its level, with a mark on each that has been beaten. */
export function Opponent({ config, players, onPlayersChange }: OpponentProps): ReactElement {
  const t = useText();
  const [levels] = useLevels();
  const { records } = useFeatures();
  const level = players[1]?.computer ?? null;
  const setLevel = (computer: number | null): void =>
    onPlayersChange(players.map((player, seat) => (seat === 1 ? { ...player, computer } : player)));
  return (
    <>
      <Choice
        label={t('opponent')}
        value={level !== null}
        options={[
          { value: false, label: t('twoPlayers') },
          { value: true, label: t('computer') },
        ]}
        onChange={(isComputer) => setLevel(isComputer ? 1 : null)}
      />
      {level !== null && (
        <div className="parlour-rith-levels">
          <Choice
            label={t('level')}
            value={level}
            options={LEVELS.map((name, at) => {
              const length = records && bestAgainst(levels, config.rules, at + 1);
              const label = (
                <>
                  {at + 1} {length && <Laurel length={length} />}
                </>
              );
              return { value: at + 1, label, detail: t(name) };
            })}
            onChange={setLevel}
          />
        </div>
      )}
    </>
  );
}
