import { Abacus } from '@parlour/abacus-react';
import { Button, Dialog, IconButton } from '@parlour/react';
import { Eraser, Eye, EyeOff, Maximize, Minus, Plus, X } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { useText } from '../text.ts';

const MOST_RODS = 9;

/** An abacus that fills the screen, for a teacher to show. Its number can be hidden for the class to read. */
export function BigAbacus({ onClose }: { onClose: () => void }): ReactElement {
  const t = useText();
  const screen = useRef<HTMLDivElement>(null);
  const [rods, setRods] = useState(3);
  const [value, setValue] = useState(0);
  const [isTold, setIsTold] = useState(true);

  function changeRods(by: number): void {
    const next = Math.min(Math.max(rods + by, 1), MOST_RODS);
    setRods(next);
    setValue(value % 10 ** next);
  }
  const toggleFullScreen = (): void =>
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : screen.current?.requestFullscreen());

  return (
    <Dialog
      bare
      className="parlour-drill parlour-drill-big"
      title={t('bigAbacus')}
      onClose={onClose}
    >
      <div ref={screen}>
        <div className="parlour-drill-big-tools">
          <IconButton
            label={t('fewerRods')}
            aria-disabled={rods === 1}
            onClick={() => changeRods(-1)}
          >
            <Minus />
          </IconButton>
          <IconButton
            label={t('moreRods')}
            aria-disabled={rods === MOST_RODS}
            onClick={() => changeRods(1)}
          >
            <Plus />
          </IconButton>
          <IconButton label={t('clear')} onClick={() => setValue(0)}>
            <Eraser />
          </IconButton>
          <Button onClick={() => setIsTold(!isTold)}>
            {isTold ? <EyeOff /> : <Eye />}
            <span>{t(isTold ? 'hideNumber' : 'showNumber')}</span>
          </Button>
          {/* An iPhone has no full screen. */}
          {document.fullscreenEnabled && (
            <IconButton label={t('fullScreen')} onClick={toggleFullScreen}>
              <Maximize />
            </IconButton>
          )}
          <IconButton label={t('close')} onClick={onClose}>
            <X />
          </IconButton>
        </div>
        <div className="parlour-drill-stand">
          <Abacus
            interactive
            value={value}
            columns={rods}
            puzzle={!isTold}
            showBeadValues={isTold}
            onValueChange={setValue}
          />
        </div>
        <output>{isTold ? value : '?'}</output>
      </div>
    </Dialog>
  );
}
