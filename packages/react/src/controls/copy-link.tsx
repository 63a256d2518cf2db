import { Check, Copy } from 'lucide-react';
import { useId, useRef, useState, type ReactElement } from 'react';
import { IconButton } from './button.tsx';
import { copyText } from './copy-text.ts';
import { useText } from '../text.ts';

export interface CopyLinkProps {
  label: string;
  url: string;
}

/** A link to pass on. */
export function CopyLink({ label, url }: CopyLinkProps): ReactElement {
  const t = useText();
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [done, setDone] = useState<{ url: string; isCopied: boolean } | null>(null);
  const result = done?.url === url ? done : null;

  async function copy(): Promise<void> {
    setDone({ url, isCopied: await copyText(url, field.current) });
  }

  return (
    <div className="parlour-copy">
      <label className="parlour-label" htmlFor={id}>
        {label}
      </label>
      <span role="status">{result && t(result.isCopied ? 'copied' : 'copyByHand')}</span>
      <input
        ref={field}
        id={id}
        className="parlour-input"
        readOnly
        value={url}
        onFocus={({ target }) => target.select()}
      />
      <IconButton label={t('copy')} onClick={() => void copy()}>
        {result?.isCopied ? <Check /> : <Copy />}
      </IconButton>
    </div>
  );
}
