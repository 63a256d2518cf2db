export type { RithmomachiaConfig, RithmomachiaMove, RithmomachiaView } from '@parlour/rithmomachia';
export type {
  Features,
  GameHandle,
  GameStorage,
  MatchRecord,
  MatchResult,
  Messages,
  MoveEvent,
  Outcome,
  PlayerOption,
  ResultsProps,
  Score,
  Theme,
} from '@parlour/react';
export { RithmomachiaBoard } from './board/explained-board.tsx';
export type { RithmomachiaBoardProps } from './board/explained-board.tsx';
export { PieceRenderer } from './board/piece.tsx';
export type { PieceProps, PieceRendererProps } from './board/piece.tsx';
export { RithmomachiaPlay } from './play/play.tsx';
export { PlayingGuideModal, preloadPlayingGuide } from './guide/playing-guide-modal.tsx';
export type { PlayingGuideModalProps } from './guide/props.ts';
export { Rithmomachia } from './rithmomachia.tsx';
export type { RithmomachiaProps } from './rithmomachia.tsx';
export type { GuideLink, RithmomachiaPlayProps } from './session.ts';
export { RithmomachiaSetup } from './setup/setup.tsx';
