import { useLanguage } from '@parlour/react';
import type { Attempt, ClassResults, RoundResults } from '@parlour/rooms';
import { itemsOf } from '@parlour/rooms/class';
import { Check, Minus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { clockTime } from '../race/standings.tsx';
import { useText } from '../text.ts';

/** Past this, as where each child has a deal of their own, a row lists its items instead. */
const MOST_COLUMNS = 24;

function Answers({ answers, named }: Pick<Attempt, 'answers'> & { named?: boolean }): ReactElement {
  const t = useText();
  const seconds = new Intl.NumberFormat(useLanguage(), {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
  return (
    <div className="parlour-results-answers" data-named={named ? '' : undefined}>
      {answers.map(({ item, given, right, ms, slip }, at) => {
        const Mark = right ? Check : given === null ? Minus : X;
        const verdict = right ? 'right' : given === null ? 'unanswered' : 'wrong';
        return (
          <span key={at} data-verdict={verdict} title={slip && t.reason(`slip-${slip}`)}>
            <Mark role="img" aria-label={t(verdict)} />
            {named && item !== null && <b>{item}</b>}
            {!right && given !== null && <bdi>{named && item !== null ? `→ ${given}` : given}</bdi>}
            {given !== null && <small>{t('seconds', { value: seconds.format(ms / 1000) })}</small>}
          </span>
        );
      })}
    </div>
  );
}

interface TableProps {
  pupils: ClassResults['children'];
  label: string;
}

function Table({
  label,
  headings,
  rows,
}: {
  label: string;
  headings: string[];
  rows: ReactElement[];
}): ReactElement {
  return (
    <div className="parlour-results-scroll" role="region" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {headings.map((heading, at) => (
              <th key={at} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{rows}</tbody>
      </table>
    </div>
  );
}

function ScoreCell({ attempt }: { attempt?: Attempt }): ReactElement {
  const t = useText();
  return (
    <td className="parlour-results-score">
      {attempt ? (
        <>
          <b>{`${attempt.points}/${attempt.outOf}`}</b>{' '}
          <small>{attempt.isFinished ? clockTime(attempt.timeMs) : t('unfinished')}</small>
        </>
      ) : (
        '–'
      )}
    </td>
  );
}

/** Each child against each item of one round. */
export function RoundTable({
  round,
  pupils,
  label,
}: TableProps & { round: RoundResults }): ReactElement {
  const t = useText();
  const all = itemsOf([round]);
  const isShared = all.length <= MOST_COLUMNS;
  const items = isShared ? all : [];
  const isOther = ({ item }: Attempt['answers'][number]): boolean => !isShared || item === null;
  const hasOthers = round.attempts.some(({ answers }) => answers.some(isOther));
  const rows = pupils.map(({ id, name }) => {
    const attempt = round.attempts.find(({ child }) => child === id);
    const answers = attempt?.answers ?? [];
    return (
      <tr key={id}>
        <th scope="row">
          <bdi>{name}</bdi>
        </th>
        <ScoreCell attempt={attempt} />
        {items.map((item) => (
          <td key={item}>
            <Answers answers={answers.filter((answer) => answer.item === item)} />
          </td>
        ))}
        {hasOthers && (
          <td>
            <Answers named answers={answers.filter(isOther)} />
          </td>
        )}
      </tr>
    );
  });
  const others = hasOthers ? [t(isShared ? 'otherAnswers' : 'answers')] : [];
  return (
    <Table
      label={label}
      headings={[t('csv.child'), t('csv.points'), ...items, ...others]}
      rows={rows}
    />
  );
}

/** Each child against each round. */
export function OverviewTable({
  rounds,
  pupils,
  label,
}: TableProps & { rounds: RoundResults[] }): ReactElement {
  const t = useText();
  const rows = pupils.map(({ id, name }) => (
    <tr key={id}>
      <th scope="row">
        <bdi>{name}</bdi>
      </th>
      {rounds.map(({ attempts }, at) => (
        <ScoreCell key={at} attempt={attempts.find(({ child }) => child === id)} />
      ))}
    </tr>
  ));
  const headings = [t('csv.child'), ...rounds.map((_, at) => t('roundNumber', { number: at + 1 }))];
  return <Table {...{ label, headings, rows }} />;
}
