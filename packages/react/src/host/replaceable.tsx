import type { LocalSession, MatchResult, Outcome, Player, Session } from '@parlour/core';
import {
  createContext,
  useContext,
  useMemo,
  type ComponentType,
  type ReactElement,
  type ReactNode,
} from 'react';
import { useSnapshot } from '../game/use-session.ts';
import { Boundary } from '../loading/boundary.tsx';
import { useArrivalFocus } from '../surface.tsx';

/** What a site's own `Results` is given. */
export interface ResultsProps<Config = unknown, Move = unknown, View = unknown> {
  outcome: Outcome;
  view: View;
  result: MatchResult;
  players: Player[];
  /** Its `restart()` plays again. */
  session: LocalSession<Config, Move, View>;
  /** Opens the setup screen. Absent in a locked game. */
  onSetup?: () => void;
}

export const ComponentsContext = createContext<object | undefined>(undefined);

const useReplacement = <Props,>(name: string): ComponentType<Props> | undefined =>
  Reflect.get(useContext(ComponentsContext) ?? {}, name);

interface ReplaceableProps<Props> {
  /** Its key in the `components` prop. */
  name: string;
  props: Props;
  /** Puts a replacement in a box of this class, as a picture that screen readers pass over. */
  boxClassName?: string;
  /** The game's own part, which also stands in for a replacement that throws. */
  children: ReactElement;
}

/** A part of a game that a site may replace. */
export function Replaceable<Props extends object>(part: ReplaceableProps<Props>): ReactElement {
  const Replacement = useReplacement<Props>(part.name);
  return Replacement ? (
    <Boundary fallback={part.children}>
      {part.boxClassName ? (
        <span className={part.boxClassName} aria-hidden="true">
          <Replacement {...part.props} />
        </span>
      ) : (
        <Replacement {...part.props} />
      )}
    </Boundary>
  ) : (
    part.children
  );
}

interface ReplaceableResultsProps<Config, Move, View> {
  session: Session<Config, Move, View>;
  onSetup?: () => void;
  /** The results are only a strip of the screen, so a site's own rise from its foot over the board. */
  isOverBoard?: boolean;
  /** For the box around a site's results. */
  className?: string;
  children: ReactNode;
}

function SiteResults<Config, Move, View>(
  props: ReplaceableResultsProps<Config, Move, View> & {
    Results: ComponentType<ResultsProps<Config, Move, View>>;
  },
): ReactElement {
  const { Results, onSetup, isOverBoard, className = '', children } = props;
  // Only a game in the page takes `components`.
  const session = props.session as LocalSession<Config, Move, View>;
  const { outcome, view, players } = useSnapshot(session);
  const result = useMemo(() => outcome && session.result(), [outcome, session]);
  const box = useArrivalFocus<HTMLElement>(outcome !== null);
  return outcome && result ? (
    <section
      ref={box}
      tabIndex={-1}
      className={`parlour-site-results ${className}`}
      data-over-board={isOverBoard ? '' : undefined}
    >
      <Results {...{ outcome, view, result, players, session, onSetup }} />
    </section>
  ) : (
    <>{children}</>
  );
}

/** A game's results, or the site's own `Results` once the match is over. */
export function ReplaceableResults<Config, Move, View>(
  props: ReplaceableResultsProps<Config, Move, View>,
): ReactElement {
  const Results = useReplacement<ResultsProps<Config, Move, View>>('Results');
  return Results ? (
    <Boundary fallback={props.children}>
      <SiteResults {...props} Results={Results} />
    </Boundary>
  ) : (
    <>{props.children}</>
  );
}
