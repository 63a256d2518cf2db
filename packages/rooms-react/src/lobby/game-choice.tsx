import { Choice, useManifestText, type GameEntry } from '@parlour/react';
import type { ReactElement } from 'react';
import { useText } from '../text.ts';

export const GameName = ({ game }: { game: GameEntry }): string =>
  useManifestText(game.manifest).name;

interface GameChoiceProps {
  games: GameEntry[];
  value: string | undefined;
  onChange: (id: string) => void;
}

export function GameChoice({ games, value, onChange }: GameChoiceProps): ReactElement {
  const t = useText();
  return (
    <Choice
      hideLabel
      label={t('game')}
      options={games.map((entry) => ({
        value: entry.id,
        label: <GameName game={entry} />,
        picture: <entry.manifest.Icon />,
      }))}
      {...{ value, onChange }}
    />
  );
}
