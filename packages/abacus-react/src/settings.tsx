import { useStored } from '@parlour/react';
import { createContext, useContext, type ReactElement, type ReactNode } from 'react';
import * as v from 'valibot';

export const BEAD_SHAPES = ['diamond', 'circle', 'square'] as const;
export const COLOR_SCHEMES = ['place-value', 'monochrome', 'heaven-earth', 'alternating'] as const;

export type BeadShape = (typeof BEAD_SHAPES)[number];
export type ColorScheme = (typeof COLOR_SCHEMES)[number];

export interface AbacusSettings {
  beadShape: BeadShape;
  colorScheme: ColorScheme;
  hideInactiveBeads: boolean;
  /** Games with numbered pieces show beads on them instead of digits. */
  nativeAbacusNumbers: boolean;
}

const schema = v.object({
  beadShape: v.optional(v.picklist(BEAD_SHAPES), 'diamond'),
  colorScheme: v.optional(v.picklist(COLOR_SCHEMES), 'place-value'),
  hideInactiveBeads: v.optional(v.boolean(), false),
  nativeAbacusNumbers: v.optional(v.boolean(), false),
});

const DEFAULTS: AbacusSettings = v.parse(schema, {});

const FixedContext = createContext<Partial<AbacusSettings>>({});

/** Fixes some settings for everything inside it. The rest stay the player's own. */
export function AbacusSettingsProvider(props: {
  settings: Partial<AbacusSettings>;
  children?: ReactNode;
}): ReactElement {
  const outer = useContext(FixedContext);
  const given = Object.entries(props.settings).filter(([, value]) => value !== undefined);
  return (
    <FixedContext.Provider value={{ ...outer, ...Object.fromEntries(given) }}>
      {props.children}
    </FixedContext.Provider>
  );
}

/** How abacuses look on this device, and a function that changes it for all of them. */
export function useAbacusSettings(): [AbacusSettings, (changes: Partial<AbacusSettings>) => void] {
  const [stored, store] = useStored<AbacusSettings>('abacus', schema, DEFAULTS);
  return [
    { ...stored, ...useContext(FixedContext) },
    (changes) => store({ ...stored, ...changes }),
  ];
}
