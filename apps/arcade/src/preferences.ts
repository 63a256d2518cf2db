import { preferredLanguage, useStored, type Theme } from '@parlour/react';
import { createContext, useContext } from 'react';
import * as v from 'valibot';

interface Preferences {
  language: string;
  theme: Theme;
}

const schema = v.object({
  language: v.string(),
  theme: v.picklist(['system', 'light', 'dark']),
});

/** The browser's languages. The build gives each of its own in turn. */
export const LanguagesContext = createContext(import.meta.env.SSR ? [] : navigator.languages);

export const usePreferences = (): [Preferences, (preferences: Preferences) => void] =>
  useStored<Preferences>('arcade', schema, {
    language: preferredLanguage(useContext(LanguagesContext)),
    theme: 'system',
  });

const soundSchema = v.boolean();

export const useSoundSwitch = (): [boolean, (isOn: boolean) => void] =>
  useStored('sound', soundSchema, true);
