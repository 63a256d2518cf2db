import * as Dialog from '@radix-ui/react-dialog';
import type { ReactElement } from 'react';
import { GuideFrame, GuideSurface } from './guide-frame.tsx';
import type { GuideWindowProps } from './guide.tsx';

export function GuideDialog(props: GuideWindowProps): ReactElement {
  return props.standalone ? (
    <GuideSurface>
      <GuideFrame {...props} Box="section" Title="h2" />
    </GuideSurface>
  ) : (
    <Dialog.Root open onOpenChange={props.onClose}>
      <Dialog.Portal>
        <div>
          <GuideSurface>
            <Dialog.Overlay className="parlour-guide-overlay" />
            <GuideFrame {...props} Box={Dialog.Content} Title={Dialog.Title} />
          </GuideSurface>
        </div>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
