import { IconButton, useBeforePaint } from '@parlour/react';
import { X } from 'lucide-react';
import { useId, useRef, type ReactElement, type ReactNode } from 'react';
import type { SheetName } from '../play/keys.ts';
import { useText } from '../text.ts';

interface SheetProps {
  name: SheetName;
  onClose(): void;
  children: ReactNode;
}

/** A page of reference, laid over the fight. */
export function Sheet({ name, onClose, children }: SheetProps): ReactElement {
  const t = useText();
  const id = useId();
  const sheet = useRef<HTMLElement>(null);
  useBeforePaint(() => sheet.current?.focus({ preventScroll: true }), []);
  return (
    <div
      className="parlour-combat-veil"
      onClick={(event) => event.target === event.currentTarget && onClose()}
    >
      <section
        ref={sheet}
        className="parlour-combat-sheet"
        data-sheet={name}
        role="dialog"
        aria-labelledby={id}
        tabIndex={-1}
      >
        <h3 id={id}>{t(name)}</h3>
        <IconButton label={t('close')} tone="quiet" onClick={onClose}>
          <X />
        </IconButton>
        {children}
      </section>
    </div>
  );
}
