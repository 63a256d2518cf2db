import { progressOf, type RithmomachiaView, type Side } from '@parlour/rithmomachia';
import { Bot } from 'lucide-react';
import type { CSSProperties, ReactElement } from 'react';
import { PieceRenderer } from '../board/piece.tsx';
import { useText } from '../text.ts';
import { useWords } from '../board/words.ts';

export interface ArmyProps {
  view: RithmomachiaView;
  side: Side;
  name: string;
  isComputer?: boolean;
}

/** One player: their name, their way to victory, and their prisoners. */
export function Army({ view, side, name, isComputer }: ArmyProps): ReactElement {
  const { config, turn, ending } = view;
  const t = useText();
  const words = useWords(config.rules);
  const { has, needs } = progressOf(view, side);
  const prisoners = view.prisoners[side];
  const byCount = (config.common ?? 'body') === 'body' ? 'prisoners' : 'value';
  const unit = t(config.rules === 'modern' ? 'points' : byCount);
  const share = { '--pl-share': needs ? Math.min(has / needs, 1) : 0 } as CSSProperties;
  return (
    <div
      className="parlour-rith-army"
      role="group"
      aria-label={`${t(side)}: ${name}`}
      data-side={side}
      data-active={(ending ? ending.winner : turn) === side ? '' : undefined}
    >
      <p className="parlour-rith-name">
        <i>{isComputer && <Bot />}</i>
        <span>{name}</span>
      </p>
      <p className="parlour-rith-score" style={share} data-goal={needs ?? undefined}>
        <b>{has}</b>
        {needs !== null && `/${needs}`} <span>{unit}</span>
      </p>
      <div
        className="parlour-rith-prisoners"
        role="img"
        aria-label={`${t('prisoners')}: ${prisoners.map(words.piece).join('; ') || t('none')}`}
      >
        {[...prisoners].reverse().map((piece) => (
          <PieceRenderer key={piece.id} piece={piece} rules={config.rules} />
        ))}
      </div>
    </div>
  );
}
