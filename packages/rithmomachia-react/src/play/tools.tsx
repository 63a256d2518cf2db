import { Button } from '@parlour/react';
import { ArrowDownUp, BookOpen, Lightbulb, Menu, ScrollText, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useText } from '../text.ts';

const ICONS = {
  undo: Undo2,
  hint: Lightbulb,
  moves: ScrollText,
  flip: ArrowDownUp,
  guide: BookOpen,
  menu: Menu,
};

export interface Tool {
  name: keyof typeof ICONS;
  onUse: () => void;
  disabled?: boolean;
  pressed?: boolean;
}

/** The buttons beside the board. Their names show where there is room. */
export function Tools({ tools }: { tools: Tool[] }): ReactElement {
  const t = useText();
  return (
    <div className="parlour-rith-tools">
      {tools.map(({ name, onUse, disabled, pressed }) => {
        const Icon = ICONS[name];
        return (
          <Button
            key={name}
            aria-label={t(name)}
            title={t(name)}
            aria-disabled={disabled}
            aria-pressed={pressed}
            onClick={disabled ? undefined : onUse}
          >
            <Icon />
            <span>{t(name)}</span>
          </Button>
        );
      })}
    </div>
  );
}
