import { cleanup, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { StrictMode, useState } from 'react';
import { renderToString } from 'react-dom/server';
import { describe, expect, test, vi } from 'vitest';
import { expectHeading, parts, press } from '../fixtures/count.tsx';
import { LocalGame, ParlourProvider } from '../index.ts';

/** A page whose address may hold settings. */
function Page({ linked, ...props }) {
  const [config, setConfig] = useState(linked);
  const link = config && { config, onLeave: () => setConfig(undefined) };
  return <LocalGame parts={parts} link={link} {...props} />;
}

function visit(props) {
  cleanup();
  return render(<Page {...props} />, { wrapper: StrictMode });
}

test('a game opens on its setup, on a server too, and then resumes', async () => {
  expect(renderToString(<Page />)).toContain('Count to 3');
  visit();
  await press('Further');
  visit();
  await press('Start', 'Count');
  visit();
  await expectHeading('1 of 4');
});

test('onFinish hears of a match once, and not when it is reopened', async () => {
  const onFinish = vi.fn();
  visit({ config: { goal: 1 }, onFinish });
  await press('Start', 'Count');
  visit({ config: { goal: 1 }, onFinish });
  await expectHeading('1 of 1');
  expect(onFinish.mock.calls).toEqual([
    [{ winners: [0] }, { goal: 1, count: 1 }, expect.any(Object)],
  ]);
});

test('a second copy with the same key plays unsaved', async () => {
  render(<Page />);
  render(<Page />);
  await userEvent.click(screen.getAllByRole('button', { name: 'Start' })[1]);
  await press('Count');
  await expectHeading('1 of 3');
  expect(localStorage).toHaveLength(0);
});

test('a refused config is explained', () => {
  visit({ config: { gaol: 2 } });
  expect(screen.getByRole('alert')).toHaveTextContent('One of the settings is not known');
});

test.each([
  ['{"format":1,"mat', 'could not be read'],
  ['{"format":99}', 'newer version'],
])('the save %s is kept aside while play goes on', async (save, notice) => {
  localStorage['parlour:save:count'] = save;
  visit();
  expect(screen.getByRole('alert')).toHaveTextContent(notice);
  await press('Start', 'Count');
  await expectHeading('1 of 3');
  expect(Object.values(localStorage)).toContain(save);
});

test('Back closes the settings, where the page is the game’s own', async () => {
  render(
    <ParlourProvider ownsHistory>
      <Page />
    </ParlourProvider>,
  );
  await press('Start', 'Count', 'Settings', 'Further');
  await waitFor(() => expect(history.state).not.toBeNull());
  history.back();
  await expectHeading('1 of 3');
});

describe('a link’s game', () => {
  const LINK = { linked: { goal: 2 } };

  test('is kept beside the own game, and says how to leave it', async () => {
    visit();
    await press('Start', 'Count');
    visit(LINK);
    await press('Start', 'Count');
    visit(LINK);
    await expectHeading('1 of 2');
    expect(screen.getByText('Settings from a link')).toBeVisible();
    await press('My game');
    await expectHeading('1 of 3');
    expect(screen.queryByText('Settings from a link')).toBeNull();
  });

  test('with other settings becomes the own game, and the link stays true', async () => {
    visit(LINK);
    await press('Further', 'Further', 'Start', 'Count');
    visit();
    await expectHeading('1 of 4');
    visit(LINK);
    await expectHeading('Count to 2');
  });

  test.each([
    ['Go on with it', '1 of 3'],
    ['Start a new game', '0 of 4'],
  ])('asks before it replaces an unfinished own game: %s', async (answer, result) => {
    visit();
    await press('Start', 'Count');
    visit(LINK);
    await press('Further', 'Further', 'Start');
    await screen.findByRole('alertdialog', { name: 'Replace this game?' });
    await press(answer);
    await expectHeading(result);
    expect(screen.queryByRole('alertdialog')).toBeNull();
  });

  test('does not greet the next player with the last one’s results', async () => {
    visit(LINK);
    await press('Start', 'Count', 'Count');
    visit(LINK);
    await expectHeading('Count to 2');
  });

  /** A host's config has the key that a link's has, and takes any settings. */
  async function saveOtherGameUnderLink() {
    visit({ config: LINK.linked });
    await press('Further', 'Start', 'Count');
  }

  test('opens on its own settings though another game was saved under it', async () => {
    await saveOtherGameUnderLink();
    visit(LINK);
    await expectHeading('Count to 2');
    await press('Back');
    await expectHeading('1 of 3');
  });

  test('asks about such a game, if it has no setup to open on', async () => {
    await saveOtherGameUnderLink();
    visit({ ...LINK, parts: { ...parts, startsAtOnce: true } });
    await press('Start a new game');
    await expectHeading('0 of 2');
  });
});
