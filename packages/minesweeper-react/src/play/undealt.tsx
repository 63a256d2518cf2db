import type { MinesweeperView } from '@parlour/minesweeper';
import { Button } from '@parlour/react';
import type { ReactElement } from 'react';
import { Balloon } from '../coach/balloon.tsx';
import type { Grid } from '../board/layout.ts';
import type { MinesweeperSession } from '../session.ts';
import { useText } from '../text.ts';

interface UndealtProps {
  session: MinesweeperSession;
  view: MinesweeperView;
  grid: Grid;
  locked?: boolean;
}

/** The dealer found no fair board, so the player chooses what to do. */
export function Undealt({ session, view, grid, locked }: UndealtProps): ReactElement {
  const { width, height, mines, start } = view;
  const { seats, mayControl } = session.getSnapshot();
  const t = useText();
  const reveal = (): unknown => session.send({ type: 'reveal', cell: start ?? 0 });
  return (
    <Balloon grid={grid} advice={{ words: [t('undealt')] }}>
      {seats.length > 0 && <Button onClick={reveal}>{t('dealAgain')}</Button>}
      {mayControl && !locked && (
        <Button onClick={() => void session.restart({ width, height, mines }).then(reveal)}>
          {t('allowGuessing')}
        </Button>
      )}
    </Balloon>
  );
}
