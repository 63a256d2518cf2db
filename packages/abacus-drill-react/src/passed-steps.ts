import type { Step } from '@parlour/abacus-drill';
import { useFeatures, useReadStatus, useStoredForGame } from '@parlour/react';
import { useEffect } from 'react';
import * as v from 'valibot';

const schema = v.array(v.string());
const NONE: string[] = [];

/** The steps passed on this device. `justPassed` is added to them. */
export function usePassedSteps(justPassed?: Step): string[] {
  const { records } = useFeatures();
  const [passed, setPassed] = useStoredForGame('steps', schema, NONE, records);
  const isRead = useReadStatus('steps') === 'read';
  useEffect(() => {
    if (justPassed && isRead && !passed.includes(justPassed)) {
      setPassed([...passed, justPassed]);
    }
  });
  return records ? passed : NONE;
}
