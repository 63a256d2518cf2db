import { Button, OpenFile } from '@parlour/react';
import { readClassList } from '@parlour/rooms/class';
import { useId, useMemo, useState, type ReactElement } from 'react';
import { useText } from '../text.ts';

/** Far more than any list, so that a film opened by mistake is refused as quickly as a short text. */
const MOST_BYTES = 300_000;

interface ClassListProps {
  saved: string[];
  onSave: (names: string[]) => void;
}

/** Takes a pasted or opened list, and shows how it was read before it is used. */
export function ClassList({ saved, onSave }: ClassListProps): ReactElement {
  const t = useText();
  const id = useId();
  const [text, setText] = useState(() => saved.join('\n'));
  const { names, skipped, fault } = useMemo(() => readClassList(text), [text]);
  const isSaved = names.length > 0 && names.join('\n') === saved.join('\n');
  const open = async (file: File): Promise<void> =>
    setText(
      await file
        .slice(0, MOST_BYTES)
        .text()
        .catch(() => ''),
    );

  return (
    <div className="parlour-field">
      <label className="parlour-label" htmlFor={id}>
        {t('classList')}
      </label>
      <textarea
        id={id}
        className="parlour-input parlour-class-list"
        rows={6}
        value={text}
        placeholder={t('classListHow')}
        spellCheck={false}
        aria-describedby={`${id}read`}
        onChange={({ target }) => setText(target.value)}
      />
      <p
        id={`${id}read`}
        className="parlour-rooms-note"
        role="status"
        data-fault={fault ? '' : undefined}
      >
        {fault
          ? text.trim() && t(`list.${fault.reason}`, { line: fault.line ?? 1 })
          : t(isSaved ? 'namesInUse' : 'namesRead', {
              count: names.length,
              names: names.join(' · '),
            })}
        {skipped.length > 0 && ` ${t('linesSkipped', { lines: skipped.join(' · ') })}`}
      </p>
      <div className="parlour-class-row">
        <OpenFile accept=".csv,.tsv,.txt,text/csv,text/plain" onFile={(file) => void open(file)}>
          {t('openList')}
        </OpenFile>
        <Button tone="primary" disabled={fault !== null || isSaved} onClick={() => onSave(names)}>
          {t('useList')}
        </Button>
      </div>
    </div>
  );
}
