import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement } from 'react';
import { Button } from '../controls/button.tsx';
import { SettlingButton } from '../controls/settling.tsx';
import { useText } from '../text.ts';
import { Confirm } from './confirm.tsx';
import { Dialog } from './dialog.tsx';

export default { title: 'Shared/Dialogs' } satisfies Meta;

function Opener({ asks }: { asks?: boolean }): ReactElement {
  const t = useText();
  const [isOpen, setIsOpen] = useState(true);
  const close = (): void => setIsOpen(false);
  return (
    <>
      <Button onClick={() => setIsOpen(true)}>{t('setup')}</Button>
      {isOpen && asks && (
        <Confirm
          title={t('playAgain')}
          confirmLabel={t('startOver')}
          onConfirm={close}
          onCancel={close}
        >
          {t('paused')}
        </Confirm>
      )}
      {isOpen && !asks && (
        <Dialog title={t('setup')} onClose={close}>
          <div className="parlour-dialog-body">{t('paused')}</div>
          <div className="parlour-dialog-actions">
            <SettlingButton onClick={close}>{t('resume')}</SettlingButton>
          </div>
        </Dialog>
      )}
    </>
  );
}

export const Plain: StoryObj = { render: () => <Opener /> };
export const Question: StoryObj = { render: () => <Opener asks /> };
