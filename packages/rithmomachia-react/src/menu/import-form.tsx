import type { Result } from '@parlour/core';
import { Button, Confirm, Notice, OpenFile, useExplanation } from '@parlour/react';
import {
  importGame,
  nextGameConfig,
  restartFor,
  type ImportFault,
  type RithmomachiaConfig,
  type RithmomachiaView,
} from '@parlour/rithmomachia';
import { useState, type ReactElement } from 'react';
import { useText } from '../text.ts';

/** Far more than any game, and little enough to show in a text field. */
const LARGEST_FILE = 200_000;

type Start = ReturnType<typeof restartFor>;

export interface ImportFormProps {
  /** The settings for a bare list of moves, and for the games after this one. */
  config: RithmomachiaConfig;
  /** The game that an import would replace. */
  view?: RithmomachiaView;
  onStartFrom: (config: Start['config'], moves: Start['moves']) => Promise<Result<null>>;
  onDone: () => void;
}

/** Loads a game from pasted text or a file. It asks before replacing an unfinished one. */
export function ImportForm({ config, view, onStartFrom, onDone }: ImportFormProps): ReactElement {
  const t = useText();
  const explain = useExplanation(t);
  const [text, setText] = useState('');
  const [fault, setFault] = useState<ImportFault | null>(null);
  const [askedAbout, setAskedAbout] = useState<Start | null>(null);

  async function read(file: File): Promise<void> {
    const isTooLarge = file.size > LARGEST_FILE;
    setFault(isTooLarge ? { ok: false, reason: 'record-too-long' } : null);
    if (!isTooLarge) {
      setText(await file.text().catch(() => ''));
    }
  }

  async function load(start: Start): Promise<void> {
    setAskedAbout(null);
    const loaded = await onStartFrom(start.config, start.moves);
    return loaded.ok ? onDone() : setFault(loaded);
  }

  function check(): void {
    const record = importGame(text, nextGameConfig(config));
    setFault(record.ok ? null : record);
    if (record.ok) {
      const isUnfinished = view && view.moves.length > 0 && !view.ending;
      void (isUnfinished ? setAskedAbout : load)(restartFor(record.value, config));
    }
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
        <Button tone="primary" onClick={check}>
          {t('load')}
        </Button>
      </div>
      {askedAbout && (
        <Confirm
          title={t('replaceSure')}
          confirmLabel={t('replace')}
          onConfirm={() => void load(askedAbout)}
          onCancel={() => setAskedAbout(null)}
        >
          {t('replaceLoses')}
        </Confirm>
      )}
    </>
  );
}
