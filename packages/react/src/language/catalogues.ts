import de from '../locales/de.json';
import en from '../locales/en.json';

/** The text that all games share. A language counts as spoken once this has it. */
export const shared = {
  namespace: 'parlour',
  bundled: { en, de },
  further: import.meta.glob(['../locales/*.json', '!**/{en,de}.json']),
};
