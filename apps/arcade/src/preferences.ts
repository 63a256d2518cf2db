import { preferredLanguage, useStored, type Theme } from '@parlour/react';
import * as v from 'valibot';

interface Preferences {
  language: string;
  theme: Theme;
}

const schema = v.object({
  language: v.string(),
  theme: v.picklist(['system', 'light', 'dark']),
});

export const usePreferences = (): [Preferences, (preferences: Preferences) => void] =>
  useStored<Preferences>('arcade', schema, {
    language: preferredLanguage(navigator.languages),
    theme: 'system',
  });
