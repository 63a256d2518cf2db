import { ok, verifyRecord } from '@parlour/core';
import {
  act,
  cleanup,
  fireEvent,
  render,
  renderHook,
  screen,
  waitFor,
} from '@testing-library/react';
import { createRef, StrictMode, useEffect, useRef } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { expectHeading, game, parts, press } from '../fixtures/count.tsx';
import { LocalGame, useLocalGame } from '../index.ts';

function visit(props) {
  cleanup();
  const ref = createRef();
  render(<LocalGame parts={parts} ref={ref} {...props} />, { wrapper: StrictMode });
  return ref;
}

const snapshotOf = (ref) => ref.current.session.getSnapshot();

/** Two seats take turns, and each sees only its own dealt number. */
const duel = {
  ...parts,
  agent: { levels: 2, choose: () => ({ by: 'computer' }) },
  game: {
    ...game,
    setup: ({ goal }, _, ctx) => ({ goal, count: 0, hands: [ctx.random(), ctx.random()] }),
    view: ({ goal, count, hands }, seat) => ({ goal, count, hand: hands[seat] }),
    waitingFor: ({ goal, count }) => (count < goal ? [count % 2] : []),
    score: ({ goal, count }) => ({ points: count, outOf: goal }),
  },
};

describe('locked', () => {
  test('begins at once, offers no settings, and keeps them through a restart', async () => {
    const ref = visit({ locked: true, config: { goal: 2 }, players: [{ name: 'Ada' }] });
    await expectHeading('0 of 2');
    expect(screen.queryByRole('button', { name: 'Settings' })).toBeNull();
    await act(() => ref.current.session.restart({ goal: 9 }, []));
    await expectHeading('0 of 2');
    expect(snapshotOf(ref).players).toEqual([{ name: 'Ada', colour: 0, computer: null }]);
  });

  test('resumes an unfinished match, but not a finished one', async () => {
    visit({ locked: true });
    await press('Count');
    visit({ locked: true });
    await press('Count', 'Count');
    await expectHeading('3 of 3');
    visit({ locked: true });
    await expectHeading('0 of 3');
  });

  test('does not resume settings that were changed while it was not locked', async () => {
    visit({ config: { goal: 2 } });
    await press('Further', 'Start', 'Count');
    visit({ config: { goal: 2 }, locked: true });
    await expectHeading('0 of 2');
  });
});

test('a seed deals the same match each time, and has a save of its own', async () => {
  const deal = (seed) => visit({ parts: duel, locked: true, seed });
  const { hand } = snapshotOf(deal('monday')).view;
  await press('Count');
  expect(snapshotOf(deal('tuesday')).view).toEqual({
    ...{ goal: 3, count: 0 },
    hand: expect.not.closeTo(hand, 9),
  });
  const ref = deal('monday');
  await expectHeading('1 of 3');
  const { round } = snapshotOf(ref);
  await act(() => ref.current.restart());
  expect(snapshotOf(ref)).toMatchObject({ round: round + 1, view: { count: 0, hand } });
});

test('onMove hears the computer too, with the view of the person, and then onFinish', async () => {
  const heard = [];
  const ref = visit({
    ...{ parts: duel, locked: true, seed: 's', config: { goal: 2 } },
    players: [{}, { computer: true }],
    onMove: (event) => heard.push(event),
    onFinish: (_, __, result) => heard.push(result),
  });
  const { hand } = snapshotOf(ref).view;
  await press('Count');
  await waitFor(() => expect(heard).toHaveLength(3));
  expect(heard.slice(0, 2)).toEqual([
    { move: {}, seat: 0, view: { goal: 2, count: 1, hand } },
    { move: { by: 'computer' }, seat: 1, view: { goal: 2, count: 2, hand } },
  ]);
  const { scores, durationMs, record } = heard[2];
  expect(scores).toEqual(Array(2).fill({ points: 2, outOf: 2 }));
  expect(verifyRecord(duel.game, record, { seed: 's', config: { goal: 2 } })).toEqual(
    ok({ outcome: { winners: [0] }, scores, durationMs }),
  );
});

test('a callback that throws is logged, and loses no move', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const fail = () => {
    throw new Error('The site’s own');
  };
  visit({ onMove: fail, onFinish: async () => fail() });
  await press('Start', 'Count', 'Count', 'Count');
  expect(logged).toHaveBeenCalledTimes(4);
  logged.mockRestore();
  visit();
  await expectHeading('3 of 3');
});

test('the ref works from the moment of mounting, and its restart leaves the setup', async () => {
  const seen = [];
  function Page() {
    const ref = useRef();
    useEffect(() => {
      const { restart, pause, resume, session } = ref.current;
      const note = () => seen.push(session.getSnapshot().paused);
      const drawn = () => screen.findByRole('heading', { name: '0 of 3' });
      void restart().then(drawn).then(pause).then(note).then(resume).then(note);
    }, []);
    return <LocalGame parts={parts} ref={ref} />;
  }
  render(<Page />);
  await waitFor(() => expect(seen).toEqual([true, false]));
});

test('className and style reach the root', () => {
  visit({ className: 'mine', style: { '--parlour-accent': 'teal' } });
  const root = document.querySelector('.parlour.parlour-game.mine');
  expect(root.style.getPropertyValue('--parlour-accent')).toBe('teal');
});

test.each([
  [{ config: { gaol: 2 } }, 'config.gaol'],
  [{ config: { goal: 0 } }, 'config.goal'],
  [{ players: 'Ada' }, '“players”'],
  [{ players: [{}, {}, {}] }, '1–2'],
  [{ players: [{}, { computer: 1 }] }, 'players.1.computer'],
  [{ players: [{ name: 'x'.repeat(51) }] }, 'players.0.name'],
  [{ players: [{ nmae: 'Ada' }] }, 'players.0.nmae'],
  [{ features: { hint: false } }, 'features.hint'],
  [{ messages: { en: 'Go' } }, 'messages.en'],
  [{ seed: 7 }, 'seed'],
  [{ locked: 'no' }, 'locked'],
  [{ onMove: 'log' }, 'onMove'],
  [{ style: 'color: red' }, 'style'],
  [{ locale: 7, style: 'color: red' }, 'locale'],
])('the bad prop %j is named in place of the game', (props, name) => {
  visit(props);
  expect(screen.getByRole('alert')).toHaveTextContent(name);
  expect(screen.queryByRole('heading')).toBeNull();
});

describe('useLocalGame', () => {
  const open = (initialProps) =>
    renderHook((options) => useLocalGame(game, options), { initialProps, wrapper: StrictMode });
  const viewOf = ({ result }) => result.current.getSnapshot().view;

  test('saves, follows its options, and pauses with the page', async () => {
    const hook = open({ config: { goal: 5 } });
    await hook.result.current.send({});
    hook.rerender({ config: { goal: 6 }, saveKey: 'other' });
    expect(viewOf(hook)).toEqual({ goal: 6, count: 0 });
    hook.rerender({ config: { goal: 5 } });
    expect(viewOf(hook)).toEqual({ goal: 5, count: 1 });
    expect(localStorage).toHaveLength(1);
    fireEvent(window, new Event('pagehide'));
    expect(hook.result.current.getSnapshot().paused).toBe(true);
  });

  test('throws on a bad option, naming it', () => {
    expect(() => open({ config: { goal: 0 } })).toThrow('config.goal is refused (bad-goal)');
  });
});
