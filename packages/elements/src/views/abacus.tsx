import { Abacus, type AbacusProps } from '@parlour/abacus-react';
import styles from '@parlour/abacus-react/styles.css?inline';
import { ParlourProvider } from '@parlour/react';
import type { ReactElement } from 'react';
import inline from './abacus.css?inline';
import { viewOf } from './mount.tsx';

function AbacusInLanguage({ locale, ...rest }: AbacusProps & { locale?: string }): ReactElement {
  return (
    <ParlourProvider locale={locale}>
      <Abacus {...rest} />
    </ParlourProvider>
  );
}

export const createView = viewOf(AbacusInLanguage, styles + inline);
