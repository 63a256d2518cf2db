import { CopyLink } from '@parlour/react';
import { useMemo, type ReactElement } from 'react';
import { encode } from 'uqr';
import { useText } from '../text.ts';

export function QrCode({ url, label }: { url: string; label: string }): ReactElement {
  const { size, data } = useMemo(() => encode(url, { border: 3, ecc: 'M' }), [url]);
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      className="parlour-rooms-qr"
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} />
    </svg>
  );
}

export interface InviteProps {
  code: string;
  link: { url: string; isLocal: boolean } | null;
}

export function Invite({ code, link }: InviteProps): ReactElement {
  const t = useText();
  return (
    <section className="parlour-rooms-panel parlour-rooms-invite" aria-label={t('invite')}>
      <dl>
        <dt>{t('code')}</dt>
        <dd>{code}</dd>
      </dl>
      {link && <QrCode url={link.url} label={t('qr')} />}
      {link && <CopyLink label={t('link')} url={link.url} />}
      {link?.isLocal && <p className="parlour-rooms-note">{t('onlyHere')}</p>}
    </section>
  );
}
