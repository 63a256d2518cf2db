import { SaveFile, type GameEntry } from '@parlour/react';
import type { ClassResults } from '@parlour/rooms';
import { hardestItems, resultsCsv, slipsOf } from '@parlour/rooms/class';
import { useState, type ReactElement } from 'react';
import { Panel } from '../lobby/panel.tsx';
import { useText } from '../text.ts';
import { OverviewTable, RoundTable } from './round-table.tsx';
import { useResultWords } from './words.ts';

const HARDEST_SHOWN = 6;
const ALL = -1;

interface ResultsProps {
  results: ClassResults;
  games: GameEntry[];
  /** Otherwise they open on the latest round. */
  opensOnAll?: boolean;
}

/** A teacher's results, of a live class or of homework. */
export function Results({ results, games, opensOnAll }: ResultsProps): ReactElement {
  const t = useText();
  const words = useResultWords(games);
  const { rounds } = results;
  const [chosen, setChosen] = useState(opensOnAll && rounds.length > 1 ? ALL : rounds.length - 1);
  const round = rounds[chosen];
  const shown = round ? [round] : rounds;
  const byName = new Intl.Collator(words.locale, { numeric: true });
  const pupils = [...results.children].sort((one, other) => byName.compare(one.name, other.name));
  const hardest = hardestItems(shown).slice(0, HARDEST_SHOWN);
  const slips = slipsOf(shown);
  const csv = (): string => resultsCsv({ children: pupils, rounds }, words);

  return (
    <div className="parlour-rooms-column parlour-results">
      <div className="parlour-results-bar">
        <select
          className="parlour-input"
          aria-label={t('csv.round')}
          value={chosen}
          onChange={({ target }) => setChosen(Number(target.value))}
        >
          <option value={ALL}>{t('allRounds')}</option>
          {rounds.map(({ game }, at) => (
            <option key={at} value={at}>
              {`${t('roundNumber', { number: at + 1 })}: ${words.game(game)}`}
            </option>
          ))}
        </select>
        <SaveFile name={`${t('results')}.csv`} type="text/csv;charset=utf-8" content={csv}>
          {t('downloadCsv')}
        </SaveFile>
      </div>
      {hardest.length > 0 && (
        <div className="parlour-class-columns">
          <Panel title={t('hardest')}>
            <ul className="parlour-results-hardest">
              {hardest.map(({ item, missed, asked }) => (
                <li key={item}>
                  <b>{item}</b> <small>{t('missedBy', { missed, asked })}</small>
                </li>
              ))}
            </ul>
          </Panel>
          {slips.length > 0 && (
            <Panel title={t('slips')}>
              <ul className="parlour-results-slips">
                {slips.map(({ slip, count, children }) => (
                  <li key={slip}>
                    <b>{`${words.slip(slip)} (${count})`}</b>
                    <small>
                      {pupils
                        .filter(({ id }) => children.has(id))
                        .map(({ id, name }) =>
                          children.get(id) === 1 ? name : `${name} (${children.get(id)})`,
                        )
                        .join(', ')}
                    </small>
                  </li>
                ))}
              </ul>
            </Panel>
          )}
        </div>
      )}
      {round ? (
        <RoundTable {...{ round, pupils }} label={t('byChild')} />
      ) : (
        <OverviewTable {...{ rounds, pupils }} label={t('byChild')} />
      )}
    </div>
  );
}
