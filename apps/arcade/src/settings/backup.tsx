import { dayOf, refuse } from '@parlour/core';
import { KeepingNote, Notice, OpenFile, SaveFile } from '@parlour/react';
import { useState, type ReactElement } from 'react';
import { useText } from '../text.ts';
import { exportDevice, importDevice } from './device.ts';

export function Backup(): ReactElement {
  const t = useText();
  const [news, setNews] = useState<Awaited<ReturnType<typeof importDevice>> | null>(null);
  function open(file: File): void {
    setNews(null);
    importDevice(file).then(setNews, () => setNews(refuse('backup-failed')));
  }
  return (
    <section className="arcade-backup">
      <h2>{t('backup')}</h2>
      <p>{t('backupHow')}</p>
      <div>
        <SaveFile
          name={`parlour-${dayOf(Date.now())}.json`}
          type="application/json"
          content={exportDevice}
        >
          {t('saveBackup')}
        </SaveFile>
        <OpenFile accept=".json,application/json" onFile={open}>
          {t('openBackup')}
        </OpenFile>
      </div>
      {news?.ok === false && (
        <Notice reason={news.reason}>
          {t.reason(news.reason)} {t('nothingChanged')}
        </Notice>
      )}
      <p role="status">
        {news?.ok && t(news.value.changed > 0 ? 'merged' : 'nothingNew')}{' '}
        {news?.ok && news.value.kept > 0 && t('gamesKept', { count: news.value.kept })}
      </p>
      <KeepingNote />
    </section>
  );
}
