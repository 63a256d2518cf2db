import type { RithmomachiaMove, RithmomachiaView } from '@parlour/rithmomachia';
import { chooseMove, chooseReply, type BotOptions } from '@parlour/rithmomachia/bot';

export interface Question extends BotOptions {
  view: RithmomachiaView;
  /** The computer's own seat. A hint has none. */
  seat?: number;
}

export const answer = ({ view, seat, ...options }: Question): RithmomachiaMove =>
  seat === undefined ? chooseMove(view, options) : chooseReply(view, { ...options, seat });
