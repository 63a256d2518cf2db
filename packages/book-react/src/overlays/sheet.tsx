import { Dialog, type DialogProps } from '@parlour/react';
import type { ReactElement } from 'react';

/** The shared dialog, as a sheet on a phone and a card on a wider screen. `kind` is for the stylesheet. */
export function Sheet({ kind, ...rest }: DialogProps & { kind: string }): ReactElement {
  return <Dialog {...rest} className="parlour-book-dialog" data-kind={kind} />;
}
