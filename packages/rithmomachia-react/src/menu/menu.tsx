import type { Result } from '@parlour/core';
import { useAbacusSettings } from '@parlour/abacus-react';
import {
  Button,
  Confirm,
  Dialog,
  SettlingButton,
  Toggle,
  useFeatures,
  useSnapshot,
} from '@parlour/react';
import { exportGame, seatOf, type RithmomachiaMove } from '@parlour/rithmomachia';
import { Download, Flag, Handshake, SlidersHorizontal, Upload } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { inPage, ownSides, type GameSession } from '../session.ts';
import { useText } from '../text.ts';
import { ExportForm } from './export-form.tsx';
import { ImportForm } from './import-form.tsx';

export interface GameMenuProps {
  session: GameSession;
  onSetup?: () => void;
  locked?: boolean;
  /** Shows a refusal beside the board. */
  report: (asked: Promise<Result<null>>) => unknown;
  /** Whose turn it is, an offer or the result, since the menu may hide the note. */
  news: string;
  onClose: () => void;
  children?: ReactNode;
}

/** All that is wanted only now and then: draws, resigning, export, import and a new game. */
export function GameMenu({
  session,
  onSetup,
  locked,
  report,
  news,
  onClose,
  children,
}: GameMenuProps): ReactElement {
  const snapshot = useSnapshot(session);
  const { view } = snapshot;
  const t = useText();
  const [page, setPage] = useState<'gameMenu' | 'resign' | 'export' | 'import'>('gameMenu');
  const [{ nativeAbacusNumbers }, changeAbacus] = useAbacusSettings();
  const { sharing } = useFeatures();
  const local = inPage(session);
  const [side] = view.ending ? [] : ownSides(snapshot);

  function send(move: RithmomachiaMove): void {
    onClose();
    report(session.send(move, side && seatOf(view.config, side)));
  }

  if (page === 'resign' && side) {
    return (
      <Confirm
        title={t('resignSure', { side: t(side) })}
        confirmLabel={t('resign')}
        cancelLabel={t('playOn')}
        onConfirm={() => send({ type: 'resign' })}
        onCancel={onClose}
      />
    );
  }
  const shown = page === 'resign' ? 'gameMenu' : page;
  return (
    <Dialog key={shown} className="parlour-rith-menu" title={t(shown)} onClose={onClose}>
      <div className="parlour-dialog-body">
        {shown === 'gameMenu' && (
          <>
            <p aria-live="polite">{news}</p>
            <div className="parlour-rith-choices">
              {side && (
                <>
                  <SettlingButton onClick={() => send({ type: 'offer-draw' })}>
                    <Handshake /> {t('offerDraw')}
                  </SettlingButton>
                  <Button onClick={() => setPage('resign')}>
                    <Flag /> {t('resign')}
                  </Button>
                </>
              )}
              {sharing && (
                <Button onClick={() => setPage('export')}>
                  <Download /> {t('export')}
                </Button>
              )}
              {sharing && local && !locked && (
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
        {page === 'export' && <ExportForm text={exportGame(view)} />}
        {page === 'import' && local && (
          <ImportForm
            view={view}
            config={view.config}
            onStartFrom={(config, moves) => local.restart(config, undefined, moves)}
            onDone={onClose}
          />
        )}
      </div>
    </Dialog>
  );
}
