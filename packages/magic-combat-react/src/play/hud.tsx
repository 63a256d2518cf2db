import {
  focusedElement,
  IconButton,
  Notice,
  ReplaceableResults,
  useArrivalFocus,
  useBeforePaint,
  useExplanation,
  useMatchSounds,
  useSnapshot,
} from '@parlour/react';
import { Keyboard, Orbit, Route, ScrollText, SlidersHorizontal, X } from 'lucide-react';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { Arena } from './arena.tsx';
import { FlyingBlow, useShake } from './blow.tsx';
import { Controls } from './controls.tsx';
import { Ending, pressFirstWay, type WayOn } from './ending.tsx';
import type { Command, SheetName } from './keys.ts';
import { Energy } from './meters.tsx';
import { Plate } from './plate.tsx';
import { Report } from './report.tsx';
import { Sheet } from '../guide/sheet.tsx';
import { useIsOffered } from '../guide/sheets.ts';
import { Pentagram } from '../art/sigil.tsx';
import { useText } from '../text.ts';
import { useFight, type FightInPlay, type MagicCombatPlayProps } from './use-fight.ts';

const loadSounds = (): Promise<typeof import('./sounds.ts')> => import('./sounds.ts');

interface HudProps {
  session: MagicCombatPlayProps['session'];
  /** Without one, the HUD lies over a picture of the host's. */
  scene?: { backdrop: ReactNode; figure: ReactNode };
  /** Default: the enemy's own. */
  description?: string;
  shortcuts?: boolean;
  onQuit?: () => void;
  /** The buttons of each end screen. */
  ways: Record<'victory' | 'defeat', WayOn[]>;
  /** More to say of a Defeat. */
  consolation?: string;
  /** In a run: the one fight to show, and the way back to the path, which Quit then takes. */
  inRun?: FightInPlay & { onPath(): void };
  /** Laid in a corner of the stage until the first move. */
  offer?: ReactNode;
}

const ICONS = { dossier: ScrollText, guide: Pentagram, circle: Orbit, keys: Keyboard };
const EXITS = { settings: SlidersHorizontal, quit: X, 'run.path': Route };

/** One fight, from the first attack to Victory or Defeat. */
export function Hud(props: HudProps): ReactElement {
  const { session, scene, description, shortcuts = true, ways, consolation, inRun } = props;
  const onQuit = inRun?.onPath ?? props.onQuit;
  const t = useText();
  const explain = useExplanation(t);
  const isOffered = useIsOffered();
  useMatchSounds(session, loadSounds);
  const latest = useSnapshot(session).view;
  const fight = useFight(inRun ?? { view: latest, send: (move) => session.send(move) });
  const { view, news, element, strength, refusal } = fight;
  const { enemy, result } = view;
  const [asked, setSheet] = useState<SheetName | null>(null);
  const sheet = result ? null : asked;
  const arena = useArrivalFocus<HTMLElement>();
  const hud = useRef<HTMLDivElement>(null);
  const isReadying = useRef(false);
  const blow = news?.type === 'attack' ? news : null;
  useShake(arena, blow, !scene);

  useBeforePaint(() => {
    const hasFocus = arena.current?.contains(focusedElement());
    // React 18 has no `inert` prop.
    hud.current?.toggleAttribute('inert', Boolean(result));
    if (result && hasFocus) {
      arena.current?.querySelector<HTMLElement>('[data-first]')?.focus({ preventScroll: true });
    } else if (isReadying.current) {
      // The arena could not take focus until the sheet had closed.
      arena.current?.focus({ preventScroll: true });
    }
    isReadying.current = false;
  }, [arena, sheet, result]);

  /** Choosing by key leaves no button focused, so that the next Enter attacks. */
  const readying = (choose: () => void) => (): void => {
    isReadying.current = sheet !== null;
    setSheet(null);
    arena.current?.focus({ preventScroll: true });
    choose();
  };

  function actionFor(command: Command, target: Element): (() => void) | undefined {
    // A site's own results may ask for a name.
    if (target.closest('.parlour-site-results')) {
      return undefined;
    }
    switch (command.type) {
      case 'quit':
        return onQuit;
      case 'escape':
        return sheet ? () => setSheet(null) : onQuit;
      case 'enter':
        // Any button but the chosen element's keeps Enter for itself.
        if (sheet || target.matches('button:not([aria-pressed="true"])')) {
          return undefined;
        }
        return result ? () => pressFirstWay(arena.current) : fight.attack;
      case 'sheet':
        return isOffered(command.sheet)
          ? () => setSheet(sheet === command.sheet ? null : command.sheet)
          : undefined;
      case 'element':
        return result ? undefined : readying(() => fight.choose(command.element));
      case 'strength':
        return result ? undefined : readying(() => fight.setStrength(command.strength));
    }
  }

  function opener(name: SheetName): ReactNode {
    const Icon = ICONS[name];
    return (
      isOffered(name) && (
        <IconButton label={t(name)} aria-haspopup="dialog" onClick={() => setSheet(name)}>
          <Icon />
        </IconButton>
      )
    );
  }

  const ifAlone = scene ? 'settings' : 'quit';
  const exit = inRun ? 'run.path' : ifAlone;
  const Exit = EXITS[exit];
  return (
    <Arena element={arena} name={enemy.name} isOverPicture={!scene} {...{ shortcuts, actionFor }}>
      {scene?.backdrop}
      <div ref={hud} className="parlour-combat-hud" data-result={result}>
        <Plate view={view} isStruck={blow?.verdict === 'hit'}>
          {opener('dossier')}
          {opener('guide')}
          {onQuit && (
            <IconButton label={t(exit)} onClick={onQuit}>
              <Exit />
            </IconButton>
          )}
        </Plate>
        <div className="parlour-combat-stage">
          {scene?.figure}
          {view.moves === 0 && props.offer}
          {blow && <FlyingBlow key={view.moves} blow={blow} />}
          <div className="parlour-combat-popup" role="status" aria-label={t('result')}>
            {news && !result && (
              <div key={view.moves}>
                <Report view={view} />
                <span className="parlour-unseen">
                  {t('livesAre', { lives: view.lives, most: enemy.lives })}.{' '}
                  {t('energyIs', { energy: view.energy })}.
                </span>
              </div>
            )}
          </div>
          {refusal && <Notice reason={refusal}>{explain(refusal)}</Notice>}
        </div>
        <Controls
          {...{ view, element, strength, shortcuts }}
          onElement={fight.choose}
          onStrength={fight.setStrength}
          onAttack={fight.attack}
          onFlee={fight.flee}
        >
          {opener('circle')}
          {opener('keys')}
        </Controls>
        <p className="parlour-unseen" aria-live="polite">
          {[element && t(element), t(strength)].filter(Boolean).join(', ')}
        </p>
      </div>
      {sheet && (
        <Sheet
          {...{ enemy, shortcuts }}
          name={sheet}
          description={description ?? enemy.description}
          onClose={() => setSheet(null)}
        />
      )}
      {result && (
        <ReplaceableResults session={session} onSetup={props.onQuit} isOverBoard>
          <Ending result={result} title={t(result)} ways={ways[result]} isAfterBlow={blow !== null}>
            <p>
              {result === 'victory'
                ? t(view.hasPaid ? 'wonAgain' : 'won', { name: enemy.name })
                : `${t('lost')} ${consolation ?? ''}`}
            </p>
            <Report view={view} />
            {result === 'victory' && <Energy energy={view.energy} />}
          </Ending>
        </ReplaceableResults>
      )}
    </Arena>
  );
}
