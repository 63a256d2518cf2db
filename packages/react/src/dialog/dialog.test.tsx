import { act, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { StrictMode, useState } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { Confirm, Dialog, ParlourProvider, Surface } from '../index.ts';

function Opener({ name = 'Rules', children }) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button onClick={() => setIsOpen(true)}>Open {name}</button>
      {isOpen && (
        <Dialog title={name} onClose={() => setIsOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}

async function open(name = 'Rules') {
  await userEvent.click(screen.getByRole('button', { name: `Open ${name}` }));
  return screen.findByRole('dialog', { name });
}

const show = (ui) => render(ui, { wrapper: StrictMode });
const dialogs = () => screen.queryAllByRole('dialog', { hidden: true });

describe('a dialog', () => {
  test('is drawn inside its game, and takes the focus', async () => {
    show(
      <Surface data-testid="game">
        <Opener />
      </Surface>,
    );
    const dialog = await open();
    expect(screen.getByTestId('game')).toContainElement(dialog);
    expect(dialog).toHaveFocus();
  });

  test('gives the focus to what is marked first', async () => {
    show(
      <Opener>
        <input aria-label="Search" data-first="" />
      </Opener>,
    );
    await open();
    expect(screen.getByRole('textbox', { name: 'Search' })).toHaveFocus();
  });

  test.each([
    ['Escape', () => userEvent.keyboard('{Escape}')],
    ['its button', () => userEvent.click(screen.getByRole('button', { name: 'Close' }))],
    [
      'a press outside',
      (target) => userEvent.pointer({ keys: '[MouseLeft]', target, coords: { x: 9, y: 9 } }),
    ],
  ])('closes by %s, and gives the focus back', async (_, close) => {
    show(<Opener />);
    await close(await open());
    expect(dialogs()).toEqual([]);
    await waitFor(() => expect(screen.getByRole('button', { name: 'Open Rules' })).toHaveFocus());
  });

  test('stays open when a drag from inside ends outside', async () => {
    show(<Opener>Text</Opener>);
    const dialog = await open();
    fireEvent.pointerDown(within(dialog).getByRole('heading'));
    fireEvent.click(dialog, { clientX: 9, clientY: 9 });
    expect(dialogs()).toHaveLength(1);
  });

  test('leaves Escape to content that keeps it', async () => {
    const onKeyDown = vi.fn();
    show(
      <Opener>
        <button data-first="" data-keeps-escape="" onKeyDown={onKeyDown} />
      </Opener>,
    );
    await open();
    await userEvent.keyboard('{Escape}');
    expect(onKeyDown).toHaveBeenCalledOnce();
    expect(dialogs()).toHaveLength(1);
  });

  test('keeps its keys from the game underneath', async () => {
    const onKeyDown = vi.fn();
    show(
      <div onKeyDown={onKeyDown}>
        <Opener />
      </div>,
    );
    await open();
    await userEvent.keyboard('r');
    expect(onKeyDown).not.toHaveBeenCalled();
  });
});

describe('Back', () => {
  const depth = () => history.state?.parlourDepth ?? 0;
  const untilDepth = (wanted) => waitFor(() => expect(depth()).toBe(wanted));
  const nested = (
    <Opener>
      <Opener name="Details" />
    </Opener>
  );

  test('closes the topmost dialog, one at a time', async () => {
    show(<ParlourProvider ownsHistory>{nested}</ParlourProvider>);
    await open();
    await open('Details');
    await untilDepth(2);
    history.back();
    await waitFor(() => expect(dialogs()).toHaveLength(1));
    expect(screen.getByRole('dialog', { name: 'Rules' })).toBeVisible();
    history.back();
    await waitFor(() => expect(dialogs()).toEqual([]));
    expect(depth()).toBe(0);
  });

  test('has nothing spare to go through once a dialog is closed by hand', async () => {
    show(<ParlourProvider ownsHistory>{nested}</ParlourProvider>);
    await open();
    await open('Details');
    await untilDepth(2);
    await userEvent.keyboard('{Escape}');
    await untilDepth(1);
    expect(dialogs()).toHaveLength(1);
    await userEvent.keyboard('{Escape}');
    await untilDepth(0);
  });

  test('skips the entry that a reload left behind', async () => {
    history.pushState({ parlourDepth: 1 }, '');
    show(<ParlourProvider ownsHistory />);
    await untilDepth(0);
  });

  test('is left to the host in an embed', async () => {
    const push = vi.spyOn(history, 'pushState');
    show(<Opener />);
    await open();
    await act(() => new Promise((resolve) => setTimeout(resolve)));
    expect(push).not.toHaveBeenCalled();
    push.mockRestore();
  });
});

describe('a question', () => {
  async function ask() {
    const answers = { onConfirm: vi.fn(), onCancel: vi.fn() };
    show(
      <Confirm title="Remove Ada?" confirmLabel="Remove" {...answers}>
        She loses her seat.
      </Confirm>,
    );
    return { ...answers, dialog: await screen.findByRole('alertdialog', { name: 'Remove Ada?' }) };
  }

  test('says what would be lost, and a second Enter cancels', async () => {
    const { dialog, onConfirm, onCancel } = await ask();
    expect(dialog).toHaveAccessibleDescription('She loses her seat.');
    await userEvent.keyboard('{Enter}');
    expect(onCancel).toHaveBeenCalledOnce();
    expect(onConfirm).not.toHaveBeenCalled();
  });

  test('is confirmed once it has been seen', async () => {
    const { onConfirm } = await ask();
    const button = screen.getByRole('button', { name: 'Remove' });
    await waitFor(() => expect(button).not.toHaveAttribute('aria-disabled'));
    await userEvent.click(button);
    expect(onConfirm).toHaveBeenCalledOnce();
  });
});
