import { defineText } from '@parlour/react';
import de from './locales/de.json';
import en from './locales/en.json';

export const useText = defineText(
  'parlour-abacus-drill',
  { en, de },
  import.meta.glob(['./locales/*.json', '!**/{en,de}.json']),
);
