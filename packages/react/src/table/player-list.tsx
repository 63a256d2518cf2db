import { LONGEST_NAME, unnamedPlayers, type Player } from '@parlour/core';
import type { ReactElement } from 'react';
import { Choice } from '../controls/choice.tsx';
import { PlayerBadge, usePlayerNames } from './players.tsx';
import { useText } from '../text.ts';

export interface PlayerListProps {
  players: Player[];
  onChange: (players: Player[]) => void;
  seats: { min: number; max: number };
  /** The name of each level of computer player, from level 1. */
  computers?: string[];
}

/** Chooses how many play on this device, their names, and which seats a computer takes. */
export function PlayerList({ players, onChange, seats, computers }: PlayerListProps): ReactElement {
  const t = useText();
  const nameOf = usePlayerNames(players);
  const counts = Array.from({ length: seats.max - seats.min + 1 }, (_, at) => seats.min + at);
  const change = (seat: number, changes: Partial<Player>): void =>
    onChange(players.map((player, at) => (at === seat ? { ...player, ...changes } : player)));

  return (
    <div
      className="parlour-field parlour-player-list"
      data-many={counts.length > 6 ? '' : undefined}
    >
      <Choice
        label={t('players')}
        value={players.length}
        options={counts.map((value) => ({ value, label: value }))}
        onChange={(count) =>
          onChange(unnamedPlayers(count).map((player, at) => players[at] ?? player))
        }
      />
      {players.map(({ name, computer }, seat) => (
        <div key={seat} className="parlour-player-row">
          <PlayerBadge players={players} seat={seat} />
          <input
            className="parlour-input"
            aria-label={t('nameOf', { number: seat + 1 })}
            placeholder={nameOf(seat)}
            value={name}
            maxLength={LONGEST_NAME}
            autoComplete="off"
            onChange={({ target }) => change(seat, { name: target.value })}
          />
          {computers && (
            <select
              className="parlour-input"
              aria-label={t('playedBy', { number: seat + 1 })}
              value={computer ?? 0}
              onChange={({ target }) => change(seat, { computer: Number(target.value) || null })}
            >
              {[t('person'), ...computers].map((label, level) => (
                <option key={level} value={level}>
                  {label}
                </option>
              ))}
            </select>
          )}
        </div>
      ))}
    </div>
  );
}
