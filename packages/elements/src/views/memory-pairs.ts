import { MemoryPairs } from '@parlour/memory-pairs-react';
import styles from '@parlour/memory-pairs-react/styles.css?inline';
import { viewOf } from './mount.tsx';

export const createView = viewOf(MemoryPairs, styles);
