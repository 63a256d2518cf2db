import type { ReactElement } from 'react';
import { useSiteStorage } from '../game/stored.tsx';
import { useAsync } from '../loading/use-async.ts';
import { usePresentation } from '../provider.tsx';
import { useText } from '../text.ts';

/** Browsers have this only on HTTPS and on localhost. */
const askToPersist = async (): Promise<boolean> => (await navigator.storage?.persist?.()) ?? false;

/**
 * Asks the browser to keep the site's storage for good, and says how safe records are. It does
 * neither in someone else's page, whose storage is that site's affair.
 */
export function KeepingNote(): ReactElement | null {
  const t = useText();
  const isOwnPage = usePresentation().ownsHistory;
  const isOurs = useSiteStorage() === null && isOwnPage;
  const { value: isKept } = useAsync(isOurs ? askToPersist : null);
  return isOurs ? <small>{t(isKept ? 'keptForGood' : 'keptForNow')}</small> : null;
}
