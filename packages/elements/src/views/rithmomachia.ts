import { Rithmomachia } from '@parlour/rithmomachia-react';
import styles from '@parlour/rithmomachia-react/styles.css?inline';
import { viewOf } from './mount.tsx';

export const createView = viewOf(Rithmomachia, styles);
