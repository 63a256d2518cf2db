import { useAbacusSettings } from '@parlour/abacus-react';
import { unnamedPlayers } from '@parlour/core';
import {
  Button,
  Notice,
  SaveScope,
  useAsync,
  useBackCloses,
  useExplanation,
  useManifestText,
  type GameEntry,
} from '@parlour/react';
import type { ServerAccess } from '@parlour/rooms';
import { HOMEWORK_LIMITS, setHomework, type SetHomework } from '@parlour/rooms/homework';
import { NotebookPen } from 'lucide-react';
import { useId, useRef, useState, type ReactElement } from 'react';
import { Field } from '../field.tsx';
import { GameChoice } from '../lobby/game-choice.tsx';
import { Panel } from '../lobby/panel.tsx';
import { useText } from '../text.ts';
import { Sheet } from './page.tsx';

/** As a date field holds it, in this device's time zone. */
function dayFromNow(days: number): string {
  const today = new Date();
  return new Date(Date.UTC(today.getFullYear(), today.getMonth(), today.getDate() + days))
    .toISOString()
    .slice(0, 10);
}

interface GameSettingsProps {
  entry: GameEntry;
  onDone: (config: unknown) => void;
  onBack: () => void;
}

function GameSettings({ entry, onDone, onBack }: GameSettingsProps): ReactElement | null {
  const { value: parts, error } = useAsync(entry.load);
  const [draft, setDraft] = useState<unknown>(null);
  useBackCloses(onBack);
  if (error) {
    throw error;
  }
  const usual = parts?.game.parseConfig({});
  if (!parts || !usual?.ok) {
    return null;
  }
  const config = draft ?? usual.value;
  return (
    <SaveScope saveKey={entry.id}>
      <parts.Setup
        {...{ config, onBack }}
        players={unnamedPlayers(1)}
        onConfigChange={setDraft}
        onStart={() => onDone(config)}
      />
    </SaveScope>
  );
}

interface SetHomeworkProps {
  server: ServerAccess;
  /** Those that the server can check. */
  games: GameEntry[];
  onSet: (set: SetHomework) => void;
  onBack: () => void;
}

/** The game, the rounds and the day, and then the game's own settings. */
export function SetHomeworkForm({ server, games, onSet, onBack }: SetHomeworkProps): ReactElement {
  const t = useText();
  const explain = useExplanation(t);
  const form = useId();
  const [abacus] = useAbacusSettings();
  const [game, setGame] = useState<string>();
  const [rounds, setRounds] = useState('3');
  const [day, setDay] = useState(() => dayFromNow(7));
  const [isSetup, setIsSetup] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const isSending = useRef(false);
  const entry = games.find(({ id }) => id === game);
  const name = useManifestText(entry?.manifest)?.name ?? '';

  async function send(config: unknown): Promise<void> {
    if (!isSending.current && game) {
      isSending.current = true;
      const dueAt = new Date(`${day}T23:59:59`).getTime();
      const set = await setHomework(server, {
        game,
        config,
        rounds: Number(rounds),
        dueAt,
        abacus: { ...abacus },
      });
      isSending.current = set.ok;
      return set.ok ? onSet(set.value) : setRefusal(set.reason);
    }
  }

  const actions = (
    <>
      <Button onClick={onBack}>{t('back')}</Button>
      <Button type="submit" form={form} tone="primary" disabled={!entry}>
        {entry ? t('setUp', { game: name }) : t('pickGame')}
      </Button>
    </>
  );
  return (
    <>
      {refusal && (
        <Notice reason={refusal} onDismiss={() => setRefusal(null)}>
          {explain(refusal)}
        </Notice>
      )}
      {isSetup && entry ? (
        <GameSettings
          entry={entry}
          onDone={(config) => void send(config)}
          onBack={() => setIsSetup(false)}
        />
      ) : (
        <Sheet
          picture={<NotebookPen />}
          title={t('setHomework')}
          note={t('setHomeworkHow')}
          actions={actions}
        >
          <form
            id={form}
            className="parlour-rooms-column"
            onSubmit={(event) => {
              event.preventDefault();
              setIsSetup(true);
            }}
          >
            <Panel title={t('game')}>
              <GameChoice games={games} value={game} onChange={setGame} />
            </Panel>
            <div className="parlour-homework-terms">
              <Field
                required
                type="number"
                label={t('rounds')}
                min={1}
                max={HOMEWORK_LIMITS.rounds}
                value={rounds}
                onChange={({ target }) => setRounds(target.value)}
              />
              <Field
                required
                type="date"
                label={t('dueDate')}
                min={dayFromNow(0)}
                max={dayFromNow(HOMEWORK_LIMITS.days)}
                value={day}
                onChange={({ target }) => setDay(target.value)}
              />
            </div>
          </form>
        </Sheet>
      )}
    </>
  );
}
