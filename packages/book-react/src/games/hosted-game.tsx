import type { Outcome } from '@parlour/core';
import { LocalGame, useSiteStorage, type GameParts } from '@parlour/react';
import { useMemo, type ReactElement } from 'react';
import { Waiting } from '../loading/waiting.tsx';
import { useText } from '../text.ts';
import { withBookDeck } from './book-deck.ts';
import type { EmbedProps } from './embed.ts';
import { Unplayable } from './unplayable.tsx';
import { useMaterial } from './use-material.ts';

type HostedProps = Omit<EmbedProps, 'config'> & {
  parts: GameParts;
  config: object;
  locked?: boolean;
};

function Hosted(props: HostedProps): ReactElement {
  // Where a story hangs on the win, the author's settings hold, and the reader cannot play both sides.
  const { parts, config, saveKey, onWin, onLose, locked = onWin !== undefined } = props;
  const seats = Array.from({ length: parts.game.seats.min }, (_, seat) => ({ computer: seat > 0 }));
  const players = locked && parts.agent ? seats : undefined;
  const onFinish = ({ winners }: Outcome): unknown => (winners.includes(0) ? onWin : onLose)?.();
  return (
    <LocalGame
      {...{ parts, config, saveKey, locked, players, onFinish }}
      storage={useSiteStorage()?.storage}
    />
  );
}

function WithBookDeck(props: HostedProps): ReactElement {
  const t = useText();
  const material = useMaterial(props.edition);
  if (!material.value) {
    return <Waiting {...material} />;
  }
  const config = withBookDeck(props.config, material.value, (number) => t('picture', { number }));
  return config ? (
    <Hosted {...props} config={config} locked />
  ) : (
    <Unplayable onWin={props.onWin}>{t('tooLittle')}</Unplayable>
  );
}

/** Apart from the chapter, so that only a book with a game loads the code that hosts one. */
export function HostedGame(props: EmbedProps & { parts: GameParts }): ReactElement {
  const config = useMemo((): { deck?: string } => JSON.parse(props.config), [props.config]);
  const hasBookDeck = props.id === 'memory-pairs' && /^(words|pictures)$/.test(config.deck ?? '');
  return hasBookDeck ? (
    <WithBookDeck {...props} config={config} />
  ) : (
    <Hosted {...props} config={config} />
  );
}
