import { Button, useDailyDays, type SetupProps } from '@parlour/react';
import type { RithmomachiaConfig } from '@parlour/rithmomachia';
import { CalendarDays, CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { today, todaysConfig } from '../puzzle/daily.tsx';
import { useText } from '../text.ts';

type PuzzleButtonProps = Required<Pick<SetupProps<RithmomachiaConfig>, 'onPlayBeside'>>;

export function PuzzleButton({ onPlayBeside }: PuzzleButtonProps): ReactElement {
  const t = useText();
  const isDone = useDailyDays().done.includes(today());
  return (
    <Button onClick={() => onPlayBeside('daily', todaysConfig())}>
      {isDone ? <CircleCheck role="img" aria-label={t('puzzle.done')} /> : <CalendarDays />}
      {t('puzzle.today')}
    </Button>
  );
}
