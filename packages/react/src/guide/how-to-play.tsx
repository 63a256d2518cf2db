import { BookOpen } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '../controls/button.tsx';
import { useFeatures } from '../host/features.ts';
import { useText } from '../text.ts';
import { GuideWindow } from './guide-window.tsx';
import type { GuideWindowProps } from './guide.ts';

/** A button that opens a short guide in the guide window, unless the site has switched guides off. */
export function HowToPlay({ useGuide }: Pick<GuideWindowProps, 'useGuide'>): ReactElement {
  const t = useText();
  const [isOpen, setIsOpen] = useState(false);
  if (!useFeatures().guide) {
    return <></>;
  }
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        <BookOpen />
        {t('howToPlay')}
      </Button>
      <GuideWindow isOpen={isOpen} onClose={() => setIsOpen(false)} useGuide={useGuide} />
    </>
  );
}
