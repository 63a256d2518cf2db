import { useManifestText } from '@parlour/react';
import { PlayingGuideModal } from '@parlour/rithmomachia-react';
import { rithmomachiaEntry } from '@parlour/rithmomachia-react/entry';
import '@parlour/rithmomachia-react/styles.css';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { useHead } from './page/use-head.ts';

export { preloadPlayingGuide } from '@parlour/rithmomachia-react';

export function GuidePage(): ReactElement {
  const [, navigate] = useLocation();
  useHead(useManifestText(rithmomachiaEntry.manifest).name, rithmomachiaEntry.id);

  function close(): void {
    window.close();
    // A script may close only a window that a script opened.
    if (!window.closed) {
      navigate('/arcade/rithmomachia');
    }
  }

  return (
    <main>
      <PlayingGuideModal isOpen standalone onClose={close} />
    </main>
  );
}
