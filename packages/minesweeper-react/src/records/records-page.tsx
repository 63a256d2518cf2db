import { refuse } from '@parlour/core';
import { PRESETS, type MinesweeperView } from '@parlour/minesweeper';
import {
  bestWithoutFlags,
  exportRecords,
  LARGEST_RECORDS_FILE,
  mergeRecords,
  readRecordsFile,
  summarise,
  tableOf,
  type Records,
  type Table,
} from '@parlour/minesweeper/records';
import { mergeReplays } from '@parlour/minesweeper/replays';
import { KeepingNote, Notice, OpenFile, SaveFile, Toggle, useLanguage } from '@parlour/react';
import { useState, type ReactElement } from 'react';
import { BestTimes } from './best-times.tsx';
import { Chart } from './chart.tsx';
import { percent } from '../figures.ts';
import { useReplays } from '../replay/kept.ts';
import { useText } from '../text.ts';
import { useRecords } from './use-records.ts';

const countOf = (records: Records): number => Object.values(records).flat().length;

/** Opens on the table of the board in play, whether or not this game will count. */
function firstTable(view?: MinesweeperView): Table {
  const origin = view?.origin === 'daily' ? 'daily' : 'dealt';
  const table = view && tableOf({ ...view, origin, assisted: false, seats: 1 });
  return table?.ok ? table.value : 'standard';
}

export function RecordsPage({ view }: { view?: MinesweeperView }): ReactElement {
  const t = useText();
  const language = useLanguage();
  const [records, store] = useRecords();
  const [replays, storeReplays] = useReplays();
  const [isWithoutFlags, setWithoutFlags] = useState(false);
  const [table, setTable] = useState(() => firstTable(view));
  const [news, setNews] = useState<{ added?: number; reason?: string }>({});
  const { played, wins, best, streak, longestStreak } = summarise(records[table]);
  const listed = isWithoutFlags ? bestWithoutFlags(records[table]) : best;
  const winRate = played > 0 ? percent(wins.length / played, language) : '–';

  async function open(file: File): Promise<void> {
    const read =
      file.size > LARGEST_RECORDS_FILE
        ? refuse('records-too-large')
        : readRecordsFile(await file.text().catch(() => ''));
    if (!read.ok) {
      setNews(read);
      return;
    }
    const merged = mergeRecords(records, read.value.records);
    const added = countOf(merged) - countOf(records);
    const isStored = [
      store(merged),
      storeReplays(mergeReplays(merged, replays, read.value.replays)),
    ];
    setNews(isStored.every(Boolean) ? { added } : { reason: 'records-unwritable' });
  }

  return (
    <>
      <select
        className="parlour-ms-well"
        aria-label={t('table')}
        value={table}
        onChange={({ target }) => setTable(target.value as Table)}
      >
        {(Object.keys(PRESETS) as (keyof typeof PRESETS)[]).flatMap((preset) => [
          <option key={preset} value={preset}>
            {t(preset)}
          </option>,
          <option key={`${preset}-no-guess`} value={`${preset}-no-guess`}>
            {t('withoutGuessing', { preset: t(preset) })}
          </option>,
        ])}
        <option value="daily">{t('daily')}</option>
      </select>
      <dl className="parlour-ms-totals">
        {Object.entries({ played, winRate, streak, longestStreak }).map(([key, figure]) => (
          <div key={key}>
            <dt>{t(key as 'played')}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {wins.length === 0 ? (
        <p className="parlour-ms-well">{t('noWins')}</p>
      ) : (
        <>
          <Chart seconds={wins.map(([, , ms]) => ms / 1000)} />
          <Toggle label={t('withoutFlags')} checked={isWithoutFlags} onChange={setWithoutFlags} />
          {listed.length > 0 ? (
            <BestTimes best={listed} replays={replays} />
          ) : (
            <p className="parlour-ms-well">{t('noWinsWithoutFlags')}</p>
          )}
        </>
      )}
      {news.reason && (
        <Notice reason={news.reason}>
          {t.reason(news.reason)} {news.reason !== 'records-unwritable' && t('recordsKept')}
        </Notice>
      )}
      <p role="status">{news.added !== undefined && t('imported', { count: news.added })}</p>
      <KeepingNote />
      <div className="parlour-ms-pair">
        <SaveFile
          name="minesweeper-records.json"
          type="application/json"
          content={() => exportRecords(records, replays)}
        >
          {t('exportRecords')}
        </SaveFile>
        <OpenFile accept=".json,application/json" onFile={(file) => void open(file)}>
          {t('importRecords')}
        </OpenFile>
      </div>
    </>
  );
}
