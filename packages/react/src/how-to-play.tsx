import { BookOpen } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Boundary } from './boundary.tsx';
import { Button } from './button.tsx';
import type { GuideWindowProps } from './guide.tsx';
import { later } from './later.tsx';
import { useText } from './text.ts';

const Dialog = later(async () => (await import('./guide-native-dialog.tsx')).GuideNativeDialog);

/** A button that opens a short guide in the guide window. */
export function HowToPlay({ useGuide }: Pick<GuideWindowProps, 'useGuide'>): ReactElement {
  const t = useText();
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        <BookOpen />
        {t('howToPlay')}
      </Button>
      {isOpen && (
        <Boundary onLeave={close}>
          <Dialog isOpen onClose={close} useGuide={useGuide} />
        </Boundary>
      )}
    </>
  );
}
