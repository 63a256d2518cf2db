import { Library } from '@parlour/book-react';
import { useEffect, useState, type ReactElement } from 'react';
import { keptBooks } from './keeping.ts';
import type { Page } from './page.ts';

export function HubPage({ root, isLost }: Page): ReactElement {
  const [kept, setKept] = useState<string[]>([]);
  useEffect(() => {
    const refresh = (): void => void keptBooks(root).then(setKept);
    refresh();
    addEventListener('pageshow', refresh);
    return () => removeEventListener('pageshow', refresh);
  }, [root]);
  return <Library url={root} ownsPage {...{ kept, isLost }} />;
}
