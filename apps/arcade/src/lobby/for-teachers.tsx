import { GraduationCap } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useText } from '../text.ts';

export function ForTeachers(): ReactElement {
  const t = useText();
  return (
    <section className="arcade-together">
      <GraduationCap />
      <div>
        <h2>{t('teachers')}</h2>
        <p>{t('teachersOffer')}</p>
      </div>
      <Link href="/room/teach" className="parlour-button" data-tone="primary">
        {t('toTeachers')}
      </Link>
    </section>
  );
}
