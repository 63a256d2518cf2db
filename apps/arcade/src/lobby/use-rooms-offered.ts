import { useEffect, useState } from 'react';
import { base } from '../base.ts';

export type RoomsOffer = 'asking' | 'offered' | 'no-server' | 'offline';

/** The build's own `rooms.json` says no, and a room server answers in its place. */
async function ask(): Promise<RoomsOffer> {
  try {
    const response = await fetch(`${base}/rooms.json`, { cache: 'no-store' });
    const answer = response.ok ? await response.json().catch(() => null) : null;
    return answer?.rooms === true ? 'offered' : response.status >= 500 ? 'offline' : 'no-server';
  } catch {
    return 'offline';
  }
}

let known: RoomsOffer = 'asking';

export function useRoomsOffered(): RoomsOffer {
  const [offer, setOffer] = useState(known);
  useEffect(() => {
    const check = (): void => {
      if (known !== 'offered') {
        void ask().then((answer) => setOffer((known = answer)));
      }
    };
    check();
    addEventListener('online', check);
    return () => removeEventListener('online', check);
  }, []);
  return offer;
}
