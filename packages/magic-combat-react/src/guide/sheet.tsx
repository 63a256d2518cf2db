import type { Enemy } from '@parlour/magic-combat';
import { Dialog } from '@parlour/react';
import type { ReactElement } from 'react';
import type { SheetName } from '../play/keys.ts';
import { useText } from '../text.ts';
import { Circle } from './circle.tsx';
import { Dossier } from './dossier.tsx';
import { KeyList } from './key-list.tsx';

interface SheetProps {
  name: SheetName;
  enemy: Enemy;
  description: string;
  shortcuts: boolean;
  onClose(): void;
}

/** A page of reference, laid over the fight. */
export function Sheet({ name, enemy, description, shortcuts, onClose }: SheetProps): ReactElement {
  const t = useText();
  return (
    <Dialog className="parlour-combat-sheet" data-sheet={name} title={t(name)} onClose={onClose}>
      {name === 'dossier' && <Dossier {...{ enemy, description }} />}
      {name === 'guide' && <Circle enemy={enemy} />}
      {name === 'circle' && <Circle />}
      {name === 'keys' && <KeyList shortcuts={shortcuts} />}
    </Dialog>
  );
}
