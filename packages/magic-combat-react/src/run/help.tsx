import { Dialog } from '@parlour/react';
import { Footprints, Heart, Shield, Star, Sword } from 'lucide-react';
import type { ReactElement } from 'react';
import { Gem } from '../play/meters.tsx';
import { useText } from '../text.ts';

const TOPICS = [
  ['score', Sword],
  ['lives', Heart],
  ['reward', Gem],
  ['ward', Shield],
  ['commit', Footprints],
  ['par', Star],
] as const;

/** The key to the path's signs, and the rules of a run. */
export function Help({ onClose }: { onClose(): void }): ReactElement {
  const t = useText();
  return (
    <Dialog
      className="parlour-combat-sheet"
      data-sheet="run"
      title={t('run.help')}
      onClose={onClose}
    >
      <div
        className="parlour-dialog-body parlour-combat-help"
        role="group"
        aria-label={t('legend')}
        tabIndex={0}
      >
        {TOPICS.map(([topic, Sign]) => (
          <p key={topic}>
            <Sign />
            {t(`run.help.${topic}`)}
          </p>
        ))}
      </div>
    </Dialog>
  );
}
