import { manifestText, useLanguage, type GameEntry } from '@parlour/react';
import type { CsvWords } from '@parlour/rooms/class';
import { useText } from '../text.ts';

/** The words for results, on screen and in the file. A slip that a game names itself shows as its code. */
export function useResultWords(games: GameEntry[]): CsvWords {
  const t = useText();
  const locale = useLanguage();
  return {
    locale,
    heading: (column) => t(`csv.${column}`),
    yes: t('yes'),
    no: t('no'),
    game(id) {
      const entry = games.find((each) => each.id === id);
      return entry ? manifestText(entry.manifest, locale).name : id;
    },
    slip: (code) => t.reason(`slip-${code}`) ?? code,
  };
}
