export type { RithmomachiaConfig, RithmomachiaMove, RithmomachiaView } from '@parlour/rithmomachia';
export type {
  GameHandle,
  MatchRecord,
  MatchResult,
  MoveEvent,
  Outcome,
  PlayerOption,
  Score,
  Theme,
} from '@parlour/react';
export { RithmomachiaBoard } from './board/explained-board.tsx';
export type { RithmomachiaBoardProps } from './board/explained-board.tsx';
export { PieceRenderer } from './board/piece.tsx';
export type { PieceRendererProps } from './board/piece.tsx';
export { RithmomachiaPlay } from './play/play.tsx';
export { PlayingGuideModal } from './guide/playing-guide-modal.tsx';
export type { PlayingGuideModalProps } from './guide/props.ts';
export { Rithmomachia } from './rithmomachia.tsx';
export type { RithmomachiaProps } from './rithmomachia.tsx';
export type { GuideLink, RithmomachiaPlayProps } from './session.ts';
export { RithmomachiaSetup } from './setup/setup.tsx';
