import { MagicCombat } from '@parlour/magic-combat-react';
import styles from '@parlour/magic-combat-react/styles.css?inline';
import { viewOf } from './mount.tsx';

export const createView = viewOf(MagicCombat, styles);
