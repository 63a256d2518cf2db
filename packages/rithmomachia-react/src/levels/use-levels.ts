import {
  useFeatures,
  useLatest,
  useReadStatus,
  useSnapshot,
  useStoredForGame,
} from '@parlour/react';
import { levelBeaten, type LevelBeaten, type Rules } from '@parlour/rithmomachia';
import { useEffect, useState } from 'react';
import * as v from 'valibot';
import { inPage, type GameSession } from '../session.ts';

const levelsSchema = v.array(
  v.object({
    rules: v.picklist(['modern', 'classical']),
    level: v.number(),
    length: v.picklist(['ten-minutes', 'full']),
  }),
);
const NONE: LevelBeaten[] = [];

export const useLevels = (): [LevelBeaten[], (levels: LevelBeaten[]) => boolean] =>
  useStoredForGame('levels', levelsSchema, NONE);

/** The longest game in which that level was beaten, if it was. */
export function bestAgainst(
  levels: LevelBeaten[],
  rules: Rules,
  level: number,
): LevelBeaten['length'] | undefined {
  const wins = levels.filter((each) => each.rules === rules && each.level === level);
  return (wins.find(({ length }) => length === 'full') ?? wins[0])?.length;
}

export interface Win extends LevelBeaten {
  /** It is new to the record. */
  isFirst: boolean;
}

/** Records a win against the computer as it happens, and gives the win that is on the board. */
export function useLevelWon(session: GameSession): Win | null {
  const { view, players } = useSnapshot(session);
  const [levels, store] = useLevels();
  const isRead = useReadStatus('levels') === 'read';
  const isKept = useFeatures().records && inPage(session) !== null;
  // A game that is imported with its ending was not won here.
  const [wasOverOnArrival] = useState(view.ending !== null);
  const [isFirst, setIsFirst] = useState(false);
  const won = isKept ? levelBeaten(view, players) : null;
  const best = won && bestAgainst(levels, won.rules, won.level);
  const isNew =
    won !== null && !wasOverOnArrival && isRead && best !== 'full' && best !== won.length;
  if (isNew && !isFirst) {
    setIsFirst(true);
  }
  const record = useLatest(() => won && store([...levels, won]));
  useEffect(() => void (isNew && record.current()), [isNew, record]);
  return won && { ...won, isFirst };
}
