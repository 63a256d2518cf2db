import { Button, copyText, SaveFile } from '@parlour/react';
import { Check, Copy } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { useText } from '../text.ts';

export function ExportForm({ text }: { text: string }): ReactElement {
  const t = useText();
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string | null>(null);

  async function copy(): Promise<void> {
    setCopied((await copyText(text, field.current)) ? text : null);
  }

  return (
    <>
      <textarea
        ref={field}
        className="parlour-input"
        aria-label={t('record')}
        readOnly
        value={text}
      />
      <div className="parlour-rith-choices">
        <SaveFile name="rithmomachia.txt" type="text/plain" content={() => text}>
          {t('saveFile')}
        </SaveFile>
        <Button tone="primary" aria-live="polite" onClick={() => void copy()}>
          {copied === text ? <Check /> : <Copy />} {t(copied === text ? 'copied' : 'copy')}
        </Button>
      </div>
    </>
  );
}
