import { Boundary, Button, Dialog, later } from '@parlour/react';
import { Upload } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { ImportFormProps } from '../menu/import-form.tsx';
import { useText } from '../text.ts';

const ImportForm = later(async () => (await import('../menu/import-form.tsx')).ImportForm);

export function ImportButton(props: Omit<ImportFormProps, 'onDone'>): ReactElement {
  const t = useText();
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        <Upload />
        {t('import')}
      </Button>
      {isOpen && (
        <Dialog className="parlour-rith-menu" title={t('import')} onClose={close}>
          <div className="parlour-dialog-body">
            <Boundary onLeave={close}>
              <ImportForm {...props} onDone={close} />
            </Boundary>
          </div>
        </Dialog>
      )}
    </>
  );
}
