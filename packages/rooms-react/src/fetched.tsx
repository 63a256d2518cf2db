import type { Result } from '@parlour/core';
import { Button, Notice, useExplanation, type Async } from '@parlour/react';
import type { ReactElement } from 'react';
import { useText } from './text.ts';

interface FetchedProps<Value> {
  asked: Async<Result<Value>>;
  children: (value: Value) => ReactElement;
}

/** The server's answer once it is there, or why it is not and a way to ask again. */
export function Fetched<Value>({ asked, children }: FetchedProps<Value>): ReactElement {
  const t = useText();
  const explain = useExplanation(t);
  const { status, value, retry } = asked;
  if (value?.ok) {
    return children(value.value);
  }
  const reason = value?.reason ?? 'unreachable';
  return status === 'loading' ? (
    <p className="parlour-rooms-fetching" role="status">
      {t('fetching')}
    </p>
  ) : (
    <Notice reason={reason}>
      {explain(reason)} <Button onClick={retry}>{t('tryAgain')}</Button>
    </Notice>
  );
}
