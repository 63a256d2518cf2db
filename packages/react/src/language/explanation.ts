import type { Translate } from './define-text.ts';
import { useText } from '../text.ts';

/** Puts a refusal's code into words, from the given text if it knows the code. */
export function useExplanation(own?: Pick<Translate<never>, 'reason'>): (code: string) => string {
  const t = useText();
  return (code) => own?.reason(code) ?? t.reason(code) ?? t('refused', { code });
}
