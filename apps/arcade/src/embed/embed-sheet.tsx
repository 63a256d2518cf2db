import { Button, copyText, Dialog, Toggle, type GameParts } from '@parlour/react';
import { Check, Copy } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { base } from '../base.ts';
import { useText } from '../text.ts';
import './embed-sheet.css';
import { snippet } from './snippet.ts';

export interface EmbedSheetProps {
  game: GameParts['game'];
  config: object;
  onClose: () => void;
}

/** Gives the two lines that put this game, with these settings, on another site. */
export function EmbedSheet({ game, config, onClose }: EmbedSheetProps): ReactElement {
  const t = useText();
  const field = useRef<HTMLTextAreaElement>(null);
  const [isLocked, setLocked] = useState(false);
  const [done, setDone] = useState<{ lines: string; isCopied: boolean } | null>(null);
  const lines = snippet(`${location.origin}${base}/elements/parlour.js`, game, config, isLocked);
  const result = done?.lines === lines ? done : null;

  async function copy(): Promise<void> {
    setDone({ lines, isCopied: await copyText(lines, field.current) });
  }

  return (
    <Dialog title={t('embed')} className="arcade-embed" onClose={onClose}>
      <div className="parlour-dialog-body">
        <p>{t('embedHow')}</p>
        <textarea
          ref={field}
          aria-label={t('embedLines')}
          readOnly
          rows={6}
          value={lines}
          onFocus={({ target }) => target.select()}
        />
        <Toggle label={t('embedLocked')} checked={isLocked} onChange={setLocked} />
      </div>
      <div className="parlour-dialog-actions">
        <Button tone="primary" data-first="" aria-live="polite" onClick={() => void copy()}>
          {result?.isCopied ? <Check /> : <Copy />}
          {result ? t(result.isCopied ? 'embedCopied' : 'embedByHand') : t('embedCopy')}
        </Button>
      </div>
    </Dialog>
  );
}
