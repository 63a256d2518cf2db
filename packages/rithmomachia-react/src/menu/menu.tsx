import type { Result } from '@parlour/core';
import { useAbacusSettings } from '@parlour/abacus-react';
import { Button, IconButton, Toggle, useBeforePaint, useSnapshot } from '@parlour/react';
import { exportGame, seatOf, type RithmomachiaMove } from '@parlour/rithmomachia';
import { Download, Flag, Handshake, SlidersHorizontal, Upload, X } from 'lucide-react';
import { useId, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { inPage, ownSides, type GameSession } from '../session.ts';
import { useText } from '../text.ts';
import { ExportForm, ImportForm } from './transfer.tsx';

export interface GameMenuProps {
  session: GameSession;
  onSetup?: () => void;
  /** Shows a refusal beside the board. */
  report: (asked: Promise<Result<null>>) => unknown;
  onClose: () => void;
  children?: ReactNode;
}

/** All that is wanted only now and then: draws, resigning, export, import and a new game. */
export function GameMenu({
  session,
  onSetup,
  report,
  onClose,
  children,
}: GameMenuProps): ReactElement {
  const snapshot = useSnapshot(session);
  const { view } = snapshot;
  const t = useText();
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const [page, setPage] = useState<'gameMenu' | 'resign' | 'export' | 'import'>('gameMenu');
  const [{ nativeAbacusNumbers }, changeAbacus] = useAbacusSettings();
  const local = inPage(session);
  const [side] = view.ending ? [] : ownSides(snapshot);
  const close = (): void => dialog.current?.close();
  useBeforePaint(() => {
    dialog.current?.showModal?.();
    heading.current?.focus();
  }, [page]);

  function send(move: RithmomachiaMove): void {
    close();
    report(session.send(move, side && seatOf(view.config, side)));
  }

  return (
    <dialog
      ref={dialog}
      className="parlour-rith-menu"
      aria-labelledby={id}
      onClose={onClose}
      onPointerDown={({ target }) => target === dialog.current && close()}
    >
      <div>
        <header>
          <h2 ref={heading} id={id} tabIndex={-1}>
            {t(page)}
          </h2>
          <IconButton tone="quiet" label={t('close')} onClick={close}>
            <X />
          </IconButton>
        </header>
        {page === 'gameMenu' && (
          <>
            <div className="parlour-rith-choices">
              {side && (
                <>
                  <Button onClick={() => send({ type: 'offer-draw' })}>
                    <Handshake /> {t('offerDraw')}
                  </Button>
                  <Button onClick={() => setPage('resign')}>
                    <Flag /> {t('resign')}
                  </Button>
                </>
              )}
              <Button onClick={() => setPage('export')}>
                <Download /> {t('export')}
              </Button>
              {local && (
                <Button onClick={() => setPage('import')}>
                  <Upload /> {t('import')}
                </Button>
              )}
              {onSetup && (
                <Button onClick={onSetup}>
                  <SlidersHorizontal /> {t('newGame')}
                </Button>
              )}
            </div>
            <Toggle
              label={t('beads')}
              checked={nativeAbacusNumbers}
              onChange={(checked) => changeAbacus({ nativeAbacusNumbers: checked })}
            />
            {children}
          </>
        )}
        {page === 'resign' && side && (
          <>
            <p>{t('resignSure', { side: t(side) })}</p>
            <div className="parlour-rith-choices">
              <Button onClick={close}>{t('playOn')}</Button>
              <Button tone="primary" onClick={() => send({ type: 'resign' })}>
                {t('resign')}
              </Button>
            </div>
          </>
        )}
        {page === 'export' && <ExportForm text={exportGame(view)} />}
        {page === 'import' && local && <ImportForm session={local} onDone={close} />}
      </div>
    </dialog>
  );
}
