import { Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useText } from '../text.ts';
import type { RoomsOffer } from './use-rooms-offered.ts';

/** The way to rooms, or why there is none. */
export function Together({ offer }: { offer: RoomsOffer }): ReactElement | null {
  const t = useText();
  return offer === 'asking' ? null : (
    <section className="arcade-together">
      <Users />
      <div>
        <h2>{t('together')}</h2>
        <p>{t(offer)}</p>
      </div>
      {offer === 'offered' && (
        <Link href="/room" className="parlour-button" data-tone="primary">
          {t('toRooms')}
        </Link>
      )}
    </section>
  );
}
