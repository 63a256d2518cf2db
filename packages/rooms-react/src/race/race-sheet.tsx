import {
  Confetti,
  PlayerBadge,
  useArrivalFocus,
  usePlayerNames,
  useWinnersText,
} from '@parlour/react';
import type { RoomSnapshot, TallyRow } from '@parlour/rooms';
import { Flag, Star, Trophy } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Panel } from '../lobby/panel.tsx';
import { useText } from '../text.ts';
import { ownStanding, standingsIn } from './own-session.ts';
import { useTune } from './sounds.ts';
import { Standings } from './standings.tsx';

function Tally({ rows }: { rows: TallyRow[] }): ReactElement {
  const t = useText();
  const nameOf = usePlayerNames(rows);
  return (
    <Panel title={t('tally')}>
      <ul className="parlour-rooms-people">
        {rows.map(({ id, wins, races }, at) => (
          <li key={id} className="parlour-rooms-person">
            <PlayerBadge players={rows} seat={at} />
            <span>
              <bdi>{nameOf(at)}</bdi>
            </span>
            {t('wonOf', { wins, races })}
          </li>
        ))}
      </ul>
    </Panel>
  );
}

interface RaceSheetProps {
  snapshot: RoomSnapshot;
  clock?: ReactNode;
  actions?: ReactNode;
}

/** The standings at full size: for a spectator, for one who has finished, and at the end. */
export function RaceSheet({ snapshot, clock, actions }: RaceSheetProps): ReactElement {
  const { outcome, players, room } = snapshot;
  const t = useText();
  const heading = useArrivalFocus<HTMLHeadingElement>();
  const own = ownStanding(snapshot);
  const winners = useWinnersText(players, outcome);
  const isFew = (outcome?.winners.length ?? 0) <= 3;
  const ownEnd = own?.won ? t('youFinished') : t('runOver');
  const Picture = outcome ? Trophy : own?.won ? Star : Flag;
  useTune(own?.won || outcome ? 'finish' : null);
  return (
    <div className="parlour-table parlour-rooms">
      <div className="parlour-sheet">
        <div className="parlour-sheet-body" tabIndex={0}>
          <div className="parlour-rooms-welcome">
            <Picture />
            <h2 ref={heading} tabIndex={-1} aria-live="polite">
              {outcome ? (isFew && winners) || t('raceOver') : own ? ownEnd : t('raceOn')}
            </h2>
            {!outcome && own && <p>{t('othersRace')}</p>}
            {clock}
          </div>
          <Standings standings={standingsIn(snapshot)} players={players} own={own?.seat} />
          {outcome && room.tally?.some(({ races }) => races > 1) && <Tally rows={room.tally} />}
        </div>
        {actions && <div className="parlour-sheet-actions">{actions}</div>}
      </div>
      {own && isFew && outcome?.winners.includes(own.seat) && <Confetti />}
    </div>
  );
}
