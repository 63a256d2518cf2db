import type { LocalSession } from '@parlour/core';
import { useState, useSyncExternalStore, type ReactElement } from 'react';
import { Notice } from '../controls/notice.tsx';
import { SettlingButton } from '../controls/settling.tsx';
import { Confirm } from '../dialog/confirm.tsx';
import { useFeatures } from '../host/features.ts';
import type { GameProps } from '../host/props.ts';
import { useHandle } from '../host/use-handle.ts';
import { Boundary } from '../loading/boundary.tsx';
import type { StorageCache } from '../storage/storage-cache.ts';
import { useText } from '../text.ts';
import type { GameParts } from './entry.ts';
import { SideBar } from './side-bar.tsx';
import { useFinish } from './use-finish.ts';
import { useOpenSession } from './use-open-session.ts';
import { useSetup } from './use-setup.ts';
import type { SideGames } from './use-side-games.ts';

/** The host's `ref`, under a name that React 18 passes on. */
export interface HandleProp<Config, Move, View> {
  handle: GameProps<Config, View, Move>['ref'];
}

interface ScreensProps<Config, Move, View>
  extends Omit<GameProps<Config, View, Move>, 'ref'>, HandleProp<Config, Move, View> {
  terms?: object;
  cache: StorageCache | null;
  parts: GameParts<Config, Move, View>;
  session: LocalSession<Config, Move, View>;
  games: SideGames<Config>;
  linked?: Config;
  keepsDraft: boolean;
  explain: (reason: string) => string;
}

/** One session's setup or play, with whatever must be said above it. */
export function Screens<Config, Move, View>(props: ScreensProps<Config, Move, View>): ReactElement {
  const { parts, session, locked, games, linked, explain, onFinish, onRefresh, linkTo } = props;
  const { Setup, Play, SideName } = parts;
  const t = useText();
  const { sharing } = useFeatures();
  const { opened, news } = useOpenSession(session, props);
  const setup = useSetup({ ...props, opened });
  // Only this much of the snapshot, so that a move renders nothing but the game's own screen.
  const readTrouble = (): string | null => session.getSnapshot().trouble;
  const ownTrouble = useSyncExternalStore(session.subscribe, readTrouble, readTrouble);
  const trouble = news?.reason ?? ownTrouble;
  const [dismissed, setDismissed] = useState<string | null>(null);
  useFinish(session, onFinish);
  useHandle(props.handle, session, opened !== null, setup.restart);
  const isSideGame = Boolean(linked ?? games.side);

  if (props.cache && !opened) {
    return (
      <p className="parlour-fetching" role="status">
        {t('fetchingSave')}
      </p>
    );
  }
  return (
    <>
      {isSideGame && <SideBar {...{ session, SideName }} onLeave={() => games.goTo(null)} />}
      {trouble && trouble !== dismissed && (
        <Notice reason={trouble} onDismiss={() => setDismissed(trouble)}>
          {explain(trouble)}{' '}
          {news?.onOpenSaved && (
            <SettlingButton onClick={news.onOpenSaved}>{t('openSaved')}</SettlingButton>
          )}
        </Notice>
      )}
      {setup.refusal && (
        <Notice reason={setup.refusal} onDismiss={setup.dismissRefusal}>
          {explain(setup.refusal)}
        </Notice>
      )}
      <Boundary key={setup.props ? 'setup' : 'play'} onLeave={setup.props?.onBack}>
        {setup.props ? (
          <Setup {...setup.props} linkTo={sharing ? linkTo : undefined} />
        ) : (
          <Play
            {...{ session, onRefresh, locked }}
            linkTo={sharing ? linkTo : undefined}
            onSetup={locked ? undefined : setup.open}
            onStartOwn={isSideGame ? setup.start : undefined}
          />
        )}
      </Boundary>
      {setup.question && (
        <Confirm
          title={t('replaceGame')}
          confirmLabel={t('startOver')}
          cancelLabel={t('keepGame')}
          onConfirm={setup.question.onReplace}
          onCancel={setup.question.onKeep}
        >
          {t(isSideGame ? 'replacesSideGame' : 'replacesOwnGame')}
        </Confirm>
      )}
    </>
  );
}
