import { createContext, useContext, useMemo } from 'react';

export const FEATURES = ['hints', 'undo', 'records', 'sharing', 'guide'] as const;

/** Switches for what a game offers beside play. Each is on by default. */
export type Features = Partial<Record<(typeof FEATURES)[number], boolean>>;

export const FeaturesContext = createContext<Features | undefined>(undefined);

/** What the site lets the game offer beside play. */
export function useFeatures(): Required<Features> {
  const given = useContext(FeaturesContext);
  return useMemo(() => {
    const switches = FEATURES.map((name) => [name, given?.[name] ?? true]);
    return Object.fromEntries(switches) as Required<Features>;
  }, [given]);
}
