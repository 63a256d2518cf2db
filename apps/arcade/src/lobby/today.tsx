import { dayOf, streakOf } from '@parlour/core';
import { listen, useAsync, useManifestText, type GameEntry } from '@parlour/react';
import { CalendarDays, CircleCheck, Flame, Play } from 'lucide-react';
import { useCallback, useSyncExternalStore, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import { useText } from '../text.ts';
import { useUnfinished } from '../unfinished.ts';

function subscribe(changed: () => void): () => void {
  const stops = [
    listen(window, { storage: changed, pageshow: changed }),
    listen(document, { visibilitychange: changed }),
  ];
  return () => stops.forEach((stop) => stop());
}

/** Reads again when the player comes back, from another tab or on another day. */
const useDevice = <Value,>(read: () => Value): Value | null =>
  useSyncExternalStore(
    subscribe,
    () => {
      try {
        return read();
      } catch {
        // Storage is blocked, or holds something unreadable.
        return null;
      }
    },
    () => null,
  );

function Card(props: { picture: ReactNode; title: string; children: ReactNode }): ReactElement {
  return (
    <>
      <span aria-hidden="true">{props.picture}</span>
      <b>{props.title}</b> <small>{props.children}</small>
    </>
  );
}

function GameCard({ entry, daily }: { entry: GameEntry; daily?: 'open' | 'done' }): ReactElement {
  const t = useText();
  const { name } = useManifestText(entry.manifest);
  const Mark = { open: CalendarDays, done: CircleCheck, game: Play }[daily ?? 'game'];
  return (
    <Link href={`/arcade/${entry.id}${daily ? '?daily' : ''}`} data-daily={daily}>
      <Card picture={<entry.manifest.Icon />} title={name}>
        <Mark aria-hidden="true" />
        {t(daily ? `daily.${daily}` : 'continue')}
      </Card>
    </Link>
  );
}

function daysDone(id: string): string[] {
  const stored: unknown = JSON.parse(localStorage.getItem(`parlour:days:${id}`) ?? '{}').value
    ?.done;
  return Array.isArray(stored) ? stored : [];
}

/** What there is to go on with, and today's challenges. A first visit has none of it. */
export function Today({ games }: { games: GameEntry[] }): ReactElement | null {
  const t = useText();
  const [unfinished] = useUnfinished();
  const dailies = games.filter(({ manifest }) => manifest.hasDaily);
  const bookmarks = useDevice(() => localStorage.getItem('reading_progress'));
  const hasPlayed = useDevice(() =>
    Object.keys(localStorage).some((key) => key.startsWith('parlour:save:')),
  );
  const streak = useDevice(() =>
    streakOf(
      dailies.flatMap(({ id }) => daysDone(id)),
      Date.now(),
    ),
  );
  const done = useDevice(() =>
    dailies.flatMap(({ id }) => (daysDone(id).includes(dayOf(Date.now())) ? id : [])).join(),
  );
  const loadBooks = useCallback(
    async () => (await import('./books-begun.ts')).loadBooksBegun(bookmarks ?? ''),
    [bookmarks],
  );
  const { value: books = [] } = useAsync(bookmarks ? loadBooks : null);

  return hasPlayed || bookmarks ? (
    <section className="arcade-today" aria-labelledby="today">
      <div>
        <h2 id="today">{t('today')}</h2>
        {Boolean(streak) && (
          <p>
            <Flame aria-hidden="true" />
            {t('streak', { count: streak ?? 0 })}
          </p>
        )}
      </div>
      <div className="arcade-today-cards">
        {unfinished
          .flatMap((begun) => games.find(({ id }) => id === begun) ?? [])
          .map((entry) => (
            <GameCard key={entry.id} entry={entry} />
          ))}
        {dailies.map((entry) => (
          <GameCard
            key={`${entry.id}?daily`}
            entry={entry}
            daily={done?.split(',').includes(entry.id) ? 'done' : 'open'}
          />
        ))}
        {/* These arrive last, so they stand last and move nothing. */}
        {books.map(({ href, title, chapter, cover }) => (
          <a key={href} href={href}>
            <Card picture={cover && <img src={cover} alt="" />} title={title}>
              <Play aria-hidden="true" />
              <span>{chapter || t('continue')}</span>
            </Card>
          </a>
        ))}
      </div>
    </section>
  ) : null;
}
