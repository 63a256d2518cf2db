import type { MinesweeperView } from '@parlour/minesweeper';
import { Button, defineText, LateStyles } from '@parlour/react';
import type { ReactElement } from 'react';
import { Balloon } from './balloon.tsx';
import { COACH_STYLES } from './coach-styles.ts';
import type { Grid } from './layout.ts';
import type { MinesweeperSession } from './session.ts';

const useText = defineText('parlour-minesweeper', {
  en: {
    undealt:
      'No board with this many mines was found that logic alone can clear. Fewer mines would help.',
    dealAgain: 'Try again',
    allowGuessing: 'Allow guessing',
  },
  de: {
    undealt:
      'Mit so vielen Minen fand sich kein Brett, das sich ohne Raten lösen lässt. Weniger Minen würden helfen.',
    dealAgain: 'Noch einmal suchen',
    allowGuessing: 'Raten zulassen',
  },
});

interface UndealtProps {
  session: MinesweeperSession;
  view: MinesweeperView;
  grid: Grid;
}

/** The dealer found no fair board, so the player chooses what to do. */
export function Undealt({ session, view, grid }: UndealtProps): ReactElement {
  const { width, height, mines, start } = view;
  const { seats, mayControl } = session.getSnapshot();
  const t = useText();
  const reveal = (): unknown => session.send({ type: 'reveal', cell: start ?? 0 });
  return (
    <Balloon grid={grid} advice={{ words: [t('undealt')] }}>
      <LateStyles css={COACH_STYLES} />
      {seats.length > 0 && <Button onClick={reveal}>{t('dealAgain')}</Button>}
      {mayControl && (
        <Button onClick={() => void session.restart({ width, height, mines }).then(reveal)}>
          {t('allowGuessing')}
        </Button>
      )}
    </Balloon>
  );
}
