import { useBeforePaint, useLatest } from '../browser.ts';
import { usePresentation } from '../provider.tsx';
import { closeOnBack } from './back-stack.ts';

/**
 * While `close` is given, the browser's Back calls it and stays on the page. The thing opened last
 * closes first. Only under `<ParlourProvider ownsHistory>`: an embed leaves its host's history alone.
 */
export function useBackCloses(close: (() => void) | null | undefined): void {
  const { ownsHistory } = usePresentation();
  const latest = useLatest(close);
  const isOpen = Boolean(ownsHistory && close);
  useBeforePaint(
    () => (isOpen ? closeOnBack(() => latest.current?.()) : undefined),
    [isOpen, latest],
  );
}
