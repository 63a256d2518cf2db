import { useStored, type Theme } from '@parlour/react';
import * as v from 'valibot';

interface Preferences {
  language: 'en' | 'de';
  theme: Theme;
}

const schema = v.object({
  language: v.picklist(['en', 'de']),
  theme: v.picklist(['system', 'light', 'dark']),
});

function deviceLanguage(): Preferences['language'] {
  const known = navigator.languages.find((tag) => /^(en|de)\b/i.test(tag));
  return known?.toLowerCase().startsWith('de') ? 'de' : 'en';
}

export const usePreferences = (): [Preferences, (preferences: Preferences) => void] =>
  useStored<Preferences>('arcade', schema, { language: deviceLanguage(), theme: 'system' });
