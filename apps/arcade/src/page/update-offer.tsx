import { useSyncExternalStore, type ReactElement } from 'react';
import { isUpdateWaiting, refresh, watchForUpdate } from '../offline.ts';
import { useText } from '../text.ts';

/** Offers a new version from the bar, where it covers no game. */
export function UpdateOffer(): ReactElement | null {
  const t = useText();
  return useSyncExternalStore(watchForUpdate, isUpdateWaiting, () => false) ? (
    <button
      type="button"
      className="arcade-bar-link arcade-update"
      title={t('updateWhy')}
      onClick={() => void refresh()}
    >
      <span>{t('update')}</span>
    </button>
  ) : null;
}
