import { AbacusDrill } from '@parlour/abacus-drill-react';
import styles from '@parlour/abacus-drill-react/styles.css?inline';
import { viewOf } from './mount.tsx';

export const createView = viewOf(AbacusDrill, styles);
