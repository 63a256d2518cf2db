import type { GameParts } from '@parlour/react';
import {
  rithmomachia,
  type RithmomachiaConfig,
  type RithmomachiaMove,
  type RithmomachiaView,
} from '@parlour/rithmomachia';
import { computer } from './computer/computer.ts';
import { RithmomachiaPlay } from './play/play.tsx';
import { Daily, SideName } from './puzzle/daily.tsx';
import type { GuideLink } from './session.ts';
import { RithmomachiaSetup } from './setup/setup.tsx';
import { useText } from './text.ts';

export const partsWith = (
  link: GuideLink,
): GameParts<RithmomachiaConfig, RithmomachiaMove, RithmomachiaView> => ({
  game: rithmomachia,
  Play: (props) => <RithmomachiaPlay {...props} {...link} />,
  Setup: (props) => <RithmomachiaSetup {...props} {...link} />,
  Daily,
  SideName,
  agent: computer,
  useText,
});
