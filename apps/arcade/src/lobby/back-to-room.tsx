import { useLastRoom } from '@parlour/rooms-react';
import { Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { siteUrl } from '../base.ts';
import { useText } from '../text.ts';

export function BackToRoom(): ReactElement | null {
  const t = useText();
  const code = useLastRoom(siteUrl);
  return code === null ? null : (
    <Link href={`/room/${code}`} className="parlour-button arcade-back-to-room" data-tone="primary">
      <Users />
      {t('backToRoom', { code })}
    </Link>
  );
}
