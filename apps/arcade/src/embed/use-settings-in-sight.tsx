import { useBeforePaint, type GameHandle, type GameParts, type SetupProps } from '@parlour/react';
import { useRef, useState, type ReactElement, type RefObject } from 'react';

interface SettingsInSight {
  /** The `parts` and `ref` to give the game. */
  parts: GameParts;
  ref: RefObject<GameHandle | null>;
  read(): object;
}

/** Follows the settings on a game's setup screen while that is open, and otherwise its match's. */
export function useSettingsInSight(own: GameParts): SettingsInSight {
  const ref = useRef<GameHandle>(null);
  const draft = useRef<unknown>(null);
  const [parts] = useState(() => {
    function Setup(props: SetupProps<unknown>): ReactElement {
      useBeforePaint(() => {
        draft.current = props.config;
        return () => void (draft.current = null);
      }, [props.config]);
      return <own.Setup {...props} />;
    }
    return { ...own, Setup };
  });
  return {
    parts,
    ref,
    read: () => (draft.current ?? ref.current?.session.config() ?? {}) as object,
  };
}
