import type { Typist } from '@parlour/memory-quiz';
import { NumberPad } from '@parlour/react';
import type { ReactElement } from 'react';
import { useText } from '../text.ts';

export function Pad({ typist }: { typist: Typist }): ReactElement {
  const t = useText();
  return (
    <NumberPad
      labels={{ pad: t('pad'), erase: t('erase'), enter: t('send') }}
      onDigit={typist.digit}
      onErase={typist.erase}
      onEnter={typist.allowsShort ? typist.enter : undefined}
    />
  );
}
