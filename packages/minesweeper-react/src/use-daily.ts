import type { MinesweeperConfig } from '@parlour/minesweeper';
import { idOf } from '@parlour/minesweeper/records';
import { useBeforePaint } from '@parlour/react';
import { useRef, useState } from 'react';
import { useTries } from './use-tries.ts';

export interface Daily {
  /** In UTC, so that everyone has one board at one time. */
  day: string;
  state: 'idle' | 'loading' | 'chosen' | 'failed';
  choose(): void;
  /** Notes that the player has seen today's board, if that is the one chosen. */
  begin(): void;
}

/** The daily board as a choice in the options. Only the first try at it counts. */
export function useDaily(
  config: MinesweeperConfig,
  onConfigChange: (config: MinesweeperConfig) => void,
): Daily {
  const [day] = useState(() => new Date().toISOString().slice(0, 10));
  const tries = useTries();
  const [asked, setAsked] = useState<'idle' | 'loading' | 'failed'>('idle');
  const [layout, setLayout] = useState<string | null>(null);
  const latest = useRef(config);
  useBeforePaint(() => {
    latest.current = config;
  });
  const isChosen = String(config.layout) === layout;

  async function choose(): Promise<void> {
    setAsked('loading');
    const board = await import('./ask.ts')
      .then(({ ask }) => ask<'daily'>(['daily', [day]]))
      .catch(() => null);
    setAsked(board?.ok ? 'idle' : 'failed');
    // A choice made in the meantime stands.
    if (board?.ok && JSON.stringify(latest.current) === JSON.stringify(config)) {
      setLayout(String(board.value.layout));
      onConfigChange({
        ...board.value,
        origin: tries.has(idOf(board.value.layout ?? [])) ? 'retried' : 'daily',
      });
    }
  }

  return {
    day,
    state: isChosen ? 'chosen' : asked,
    choose: () => void choose(),
    begin: () => (isChosen ? tries.add(idOf(config.layout ?? []), true) : undefined),
  };
}
