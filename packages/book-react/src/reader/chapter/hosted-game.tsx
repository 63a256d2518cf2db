import { LocalGame, useSiteStorage, type GameParts } from '@parlour/react';
import { useMemo, type ReactElement } from 'react';

interface HostedGameProps {
  parts: GameParts;
  /** JSON. */
  config: string;
  saveKey: string;
}

/** Apart from the chapter, so that only a book with a game loads the code that hosts one. */
export function HostedGame(props: HostedGameProps): ReactElement {
  const config = useMemo((): object => JSON.parse(props.config), [props.config]);
  return <LocalGame {...props} config={config} storage={useSiteStorage()?.storage} />;
}
