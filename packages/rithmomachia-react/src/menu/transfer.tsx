import { Button, copyText, Notice, OpenFile, useExplanation } from '@parlour/react';
import { importGame, seatOf, type ImportFault } from '@parlour/rithmomachia';
import { Check, Copy, Download } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import type { PageSession } from '../session.ts';
import { useText } from '../text.ts';

/** Far more than any game, and little enough to show in a text field. */
const LARGEST_FILE = 200_000;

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
        <a
          className="parlour-button"
          download="rithmomachia.txt"
          href={`data:text/plain;charset=utf-8,${encodeURIComponent(text)}`}
        >
          <Download /> {t('saveFile')}
        </a>
        <Button tone="primary" aria-live="polite" onClick={() => void copy()}>
          {copied === text ? <Check /> : <Copy />} {t(copied === text ? 'copied' : 'copy')}
        </Button>
      </div>
    </>
  );
}

export function ImportForm({
  session,
  onDone,
}: {
  session: PageSession;
  onDone: () => void;
}): ReactElement {
  const t = useText();
  const explain = useExplanation(t);
  const [text, setText] = useState('');
  const [fault, setFault] = useState<ImportFault | null>(null);

  async function read(file: File): Promise<void> {
    const isTooLarge = file.size > LARGEST_FILE;
    setFault(isTooLarge ? { ok: false, reason: 'record-too-long' } : null);
    if (!isTooLarge) {
      setText(await file.text().catch(() => ''));
    }
  }

  async function load(): Promise<void> {
    const record = importGame(text, session.config());
    if (!record.ok) {
      setFault(record);
      return;
    }
    // The players keep their colours.
    const config = { ...record.value.config, white: session.config().white };
    const moves = record.value.moves.map(({ side, move }) => ({
      seat: seatOf(config, side),
      move,
    }));
    const loaded = await session.restart(config, undefined, moves);
    return loaded.ok ? onDone() : setFault(loaded);
  }

  const why = fault && (t.reason(fault.reason) ?? explain(fault.reason));
  const where = fault?.at && t('badMove', { ...fault.at, side: t(fault.at.side) });
  return (
    <>
      <p>{t('importHow')}</p>
      <textarea
        className="parlour-input"
        aria-label={t('record')}
        placeholder="1. N2xC2 C1xC2"
        spellCheck={false}
        autoCapitalize="off"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      {fault && (
        <Notice reason={fault.reason}>
          {[where, why, t('unchanged')].filter(Boolean).join(' ')}
        </Notice>
      )}
      <div className="parlour-rith-choices">
        <OpenFile accept=".txt,text/plain" onFile={(file) => void read(file)}>
          {t('openFile')}
        </OpenFile>
        <Button tone="primary" onClick={() => void load()}>
          {t('load')}
        </Button>
      </div>
    </>
  );
}
