import { createLocalSession, type LocalSession, type Outcome } from '@parlour/core';
import { useEffect, useState, useSyncExternalStore, type ReactElement } from 'react';
import { Boundary } from '../loading/boundary.tsx';
import { browserClock, browserEntropy, useLatest } from '../browser.ts';
import { useExplanation } from '../language/explanation.ts';
import type { GameParts, GameProps } from './entry.ts';
import { Notice } from '../controls/notice.tsx';
import { ParlourProvider } from '../provider.tsx';
import { SaveScope } from './stored.tsx';
import { Surface } from '../surface.tsx';
import { useText } from '../text.ts';
import { useOpenSession, type Opened } from './use-open-session.ts';
import { useSetup } from './use-setup.ts';

export interface LocalGameProps<Config, Move, View> extends GameProps<Config, View> {
  parts: GameParts<Config, Move, View>;
}

/** Plays any game in the page: its session, its save, and the way between setup and play. */
export function LocalGame<Config, Move, View>(
  props: LocalGameProps<Config, Move, View>,
): ReactElement {
  const { parts, config, saveKey, locale, theme } = props;
  return (
    <ParlourProvider locale={locale} theme={theme}>
      <Surface className="parlour-game" data-game={parts.game.id}>
        <Host key={JSON.stringify([parts.game.id, config, saveKey, saveKey === null])} {...props} />
      </Surface>
    </ParlourProvider>
  );
}

function Host<Config, Move, View>(props: LocalGameProps<Config, Move, View>): ReactElement {
  const { parts, config } = props;
  const { game, agent } = parts;
  const t = useText();
  const explain = useExplanation(parts.useText());
  const [created] = useState(() =>
    createLocalSession(game, { config, agent, clock: browserClock, entropy: browserEntropy }),
  );
  if (!created.ok) {
    return (
      <Notice reason={created.reason}>{t('badConfig', { why: explain(created.reason) })}</Notice>
    );
  }
  return <Saving {...props} session={created.value} explain={explain} />;
}

interface ScreensProps<Config, Move, View> extends LocalGameProps<Config, Move, View> {
  session: LocalSession<Config, Move, View>;
  explain: (reason: string) => string;
}

function Saving<Config, Move, View>(props: ScreensProps<Config, Move, View>): ReactElement {
  const { parts, session, saveKey = parts.game.id } = props;
  const opened = useOpenSession(session, saveKey);
  return (
    <SaveScope saveKey={opened?.saveKey ?? null}>
      <Screens {...props} opened={opened} />
    </SaveScope>
  );
}

function Screens<Config, Move, View>(
  props: ScreensProps<Config, Move, View> & { opened: Opened | null },
): ReactElement {
  const { parts, session, opened, explain, config, onFinish, onRefresh, linkTo } = props;
  const { Setup, Play, startsAtOnce } = parts;
  // Settings that the host gave are never overruled by an earlier visit's.
  const keepsDraft = !startsAtOnce && Object.keys(config ?? {}).length === 0;
  const setup = useSetup(parts, session, opened, keepsDraft);
  // Only this much of the snapshot, so that a move renders nothing but the game's own screen.
  const readTrouble = (): string | null => session.getSnapshot().trouble;
  const trouble = useSyncExternalStore(session.subscribe, readTrouble, readTrouble);
  const [dismissed, setDismissed] = useState<string | null>(null);
  useFinish(session, onFinish);

  return (
    <>
      {trouble && trouble !== dismissed && (
        <Notice reason={trouble} onDismiss={() => setDismissed(trouble)}>
          {explain(trouble)}
        </Notice>
      )}
      {setup.refusal && (
        <Notice reason={setup.refusal} onDismiss={setup.dismissRefusal}>
          {explain(setup.refusal)}
        </Notice>
      )}
      <Boundary key={setup.props ? 'setup' : 'play'} onLeave={setup.props?.onBack}>
        {setup.props ? (
          <Setup {...setup.props} linkTo={linkTo} />
        ) : (
          <Play session={session} onSetup={setup.open} onRefresh={onRefresh} />
        )}
      </Boundary>
    </>
  );
}

function useFinish<View>(
  session: Pick<LocalSession<never, never, View>, 'getSnapshot' | 'subscribe'>,
  onFinish?: (outcome: Outcome, view: View) => void,
): void {
  const latest = useLatest(onFinish);
  useEffect(() => {
    let before = session.getSnapshot();
    return session.subscribe(() => {
      const { outcome, view, round } = session.getSnapshot();
      if (outcome && !before.outcome && round === before.round) {
        // Later, so that a host that throws or unmounts us cannot break the move in hand.
        queueMicrotask(() => latest.current?.(outcome, view));
      }
      before = session.getSnapshot();
    });
  }, [session, latest]);
}
