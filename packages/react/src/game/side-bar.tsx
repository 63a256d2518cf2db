import type { LocalSession } from '@parlour/core';
import { Undo2 } from 'lucide-react';
import { useSyncExternalStore, type ComponentType, type ReactElement } from 'react';
import { Button } from '../controls/button.tsx';
import { withoutSecondTap } from '../controls/second-tap.ts';
import { useText } from '../text.ts';

interface SideBarProps<Config> {
  session: Pick<LocalSession<Config, never, unknown>, 'subscribe' | 'config'>;
  SideName?: ComponentType<{ config: Config }>;
  onLeave: () => void;
}

/** Says that the game in play is not the player's own, and leads back to that. */
export function SideBar<Config>({
  session,
  SideName,
  onLeave,
}: SideBarProps<Config>): ReactElement {
  const t = useText();
  const config = useSyncExternalStore(session.subscribe, session.config, session.config);
  return (
    <div className="parlour-side-bar">
      <p>{SideName ? <SideName config={config} /> : t('linkedGame')}</p>
      <Button tone="quiet" onClick={withoutSecondTap(onLeave)}>
        <Undo2 />
        {t('ownGame')}
      </Button>
    </div>
  );
}
