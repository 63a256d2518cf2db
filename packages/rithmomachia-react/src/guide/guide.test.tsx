import { render, screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { afterEach, expect, test, vi } from 'vitest';
import { button, cell, click, note, tap } from '../fixtures/screen.js';
import { PlayingGuideModal } from './playing-guide-modal.tsx';

const turnTo = async (name) => userEvent.click(await screen.findByRole('tab', { name }));
const diagram = (name) => within(screen.getByRole('group', { name }));

afterEach(() => history.replaceState(null, '', '/'));

test.each(['Arithmetic', 'Geometric', 'Harmonic'])(
  'the %s lesson ends in praise, and asks nothing of an absent Black',
  async (name) => {
    render(<PlayingGuideModal isOpen onClose={() => {}} />);
    await turnTo('Harmony');
    await click(button('Show me', diagram(name)));
    expect(note(diagram(name))).toHaveTextContent(/^Just so! White’s \w+ progression: [\d,\s]+\.$/);
    expect(note(diagram('Breaking a harmony'))).toHaveTextContent('Black must break');
  },
);

test('Escape lets go of a piece before it closes the guide, wherever the focus is', async () => {
  const onClose = vi.fn();
  render(<PlayingGuideModal isOpen onClose={onClose} />);
  await turnTo('Pieces');
  await tap('H4', diagram('Circle'));
  await userEvent.keyboard('{Escape}');
  expect(cell('H4', diagram('Circle'))).toHaveAttribute('aria-selected', 'false');
  expect(onClose).not.toHaveBeenCalled();
  await userEvent.keyboard('{Escape}');
  expect(onClose).toHaveBeenCalled();
});

test('it keeps its section when closed, and takes it to a window of its own', async () => {
  const open = vi.spyOn(window, 'open').mockReturnValue(null);
  const props = { guideUrl: '/guide', config: { rules: 'classical' }, onClose() {} };
  const page = render(<PlayingGuideModal {...props} isOpen />);
  await turnTo('Victory');
  page.rerender(<PlayingGuideModal {...props} isOpen={false} />);
  page.rerender(<PlayingGuideModal {...props} isOpen />);
  await click(await screen.findByRole('button', { name: /new window/i }));
  page.unmount();

  history.replaceState(null, '', open.mock.calls[0][0]);
  render(<PlayingGuideModal isOpen standalone onClose={() => {}} />);
  expect(await screen.findByRole('tabpanel', { name: 'Victory' })).toHaveTextContent('de corpore');
});
