import type { LocalSession, Result } from '@parlour/core';
import { useImperativeHandle, useState, type Ref } from 'react';
import { useBeforePaint, useLatest } from '../browser.ts';
import type { GameHandle } from './props.ts';

function createLatch(): { opened: Promise<void>; open(): void } {
  let open = (): void => {};
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { opened, open };
}

/** Fills a game's `ref`. A host may use it as soon as it mounts, which is before the save is open. */
export function useHandle<Config, Move, View>(
  ref: Ref<GameHandle<Config, Move, View>> | undefined,
  session: LocalSession<Config, Move, View>,
  isOpen: boolean,
  restart: () => Promise<Result<null>>,
): void {
  const [latch] = useState(createLatch);
  const latestRestart = useLatest(restart);
  const isOpenNow = useLatest(isOpen);
  useBeforePaint(() => (isOpen ? latch.open() : undefined), [isOpen, latch]);
  const [handle] = useState((): GameHandle<Config, Move, View> => {
    const onceOpen = (act: () => Promise<Result<null>>) => () =>
      isOpenNow.current ? act() : latch.opened.then(act);
    return {
      session,
      pause: onceOpen(session.pause),
      resume: onceOpen(session.resume),
      restart: onceOpen(() => latestRestart.current()),
    };
  });
  useImperativeHandle(ref, () => handle, [handle]);
}
