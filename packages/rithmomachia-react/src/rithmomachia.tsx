import { LocalGame, withRef, type GameProps } from '@parlour/react';
import type { RithmomachiaConfig, RithmomachiaMove, RithmomachiaView } from '@parlour/rithmomachia';
import { useMemo, type ComponentType, type ReactElement } from 'react';
import type { PieceProps } from './board/piece.tsx';
import { partsWith } from './parts.tsx';
import type { GuideLink } from './session.ts';

export type RithmomachiaProps = GameProps<RithmomachiaConfig, RithmomachiaView, RithmomachiaMove> &
  GuideLink & { components?: { Piece?: ComponentType<PieceProps> } };

/** The whole game. It needs no props, provider or server. */
export const Rithmomachia = /* @__PURE__ */ withRef(function Rithmomachia({
  guideUrl,
  ...props
}: RithmomachiaProps): ReactElement {
  const parts = useMemo(() => partsWith({ guideUrl }), [guideUrl]);
  return <LocalGame {...props} parts={parts} />;
});
