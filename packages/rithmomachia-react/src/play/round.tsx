import {
  Boundary,
  Confetti,
  later,
  ReplaceableResults,
  useArrivalFocus,
  useAsync,
  useExplanation,
  useFeatures,
  useSnapshot,
  useSpace,
} from '@parlour/react';
import {
  legalMoves,
  offeredTo,
  seatOf,
  type BoardMove,
  type RithmomachiaView,
  type Side,
} from '@parlour/rithmomachia';
import { readyAmbushes } from '@parlour/rithmomachia/selection';
import {
  useCallback,
  useMemo,
  useRef,
  useState,
  type CSSProperties,
  type ReactElement,
} from 'react';
import { Board } from '../board/board.tsx';
import { useTurnMessage, type Message } from '../board/messages.tsx';
import { useTurn } from '../board/use-turn.ts';
import { askForHint } from '../computer/computer.ts';
import { PlayingGuideModal } from '../guide/playing-guide-modal.tsx';
import { inPage, ownSides, useNames, type RithmomachiaPlayProps } from '../session.ts';
import { useText } from '../text.ts';
import { Army } from './army.tsx';
import { layOut } from './layout.ts';
import { MoveList } from './move-list.tsx';
import { NoteStrip } from './note-strip.tsx';
import { Tools, type Tool } from './tools.tsx';
import { useGameMessage, usePastMessage } from './use-game-message.tsx';
import { useReplay } from './use-replay.ts';

const GameMenu = later(async () => (await import('../menu/menu.tsx')).GameMenu);

/** What a server lays out for, having nothing to measure. */
const PHONE_SPACE = { width: 393, height: 615 };

/** One game: the board, the players, the tools, and the note that says what is going on. */
export function Round({ session, onSetup, locked, guideUrl }: RithmomachiaPlayProps): ReactElement {
  const snapshot = useSnapshot(session);
  const { view, players, revision, paused } = snapshot;
  const { config, moves, ending } = view;
  const t = useText();
  const features = useFeatures();
  const explain = useExplanation(t);
  const nameOf = useNames(snapshot);
  const screen = useRef<HTMLDivElement>(null);
  const [wantsMoves, setWantsMoves] = useState(false);
  const { shown, previous, isPast, stepTo } = useReplay(view);
  const { kind, upright, cell } = layOut(useSpace(screen) ?? PHONE_SPACE, wantsMoves || isPast);
  const listsMoves = kind === 'desk' || wantsMoves || isPast;
  const wood = useArrivalFocus<HTMLDivElement>(upright);
  const [isTurned, setIsTurned] = useState(false);
  const [open, setOpen] = useState<'guide' | 'menu' | null>(null);
  const [refused, setRefused] = useState<{ reason: string; revision: number } | null>(null);
  const [wasOverOnArrival] = useState(ending !== null);

  const sides = ownSides(snapshot);
  const mayMove = !isPast && !ending && sides.includes(view.turn);
  const legal = useMemo(() => (mayMove ? legalMoves(view) : []), [mayMove, view]);

  async function report(asked: ReturnType<typeof session.send>): Promise<void> {
    const result = await asked;
    stepTo();
    setRefused(
      result.ok ? null : { reason: result.reason, revision: session.getSnapshot().revision },
    );
  }

  const send = (move: BoardMove): Promise<void> =>
    report(session.send(move, seatOf(config, view.turn)));
  const news = [moves.length, ending?.by, offeredTo(view), paused].join();
  const turn = useTurn(shown, legal, send, news);

  const [hintFor, setHintFor] = useState<RithmomachiaView | null>(null);
  const loadHint = useCallback((signal: AbortSignal) => askForHint(view, signal), [view]);
  const hint = useAsync(hintFor === view ? loadHint : null);

  // An opponent's reply must not sweep away the sum that the player has just made.
  const ownLast = sides.join() === view.turn ? previous : undefined;
  const inHand = useTurnMessage(turn);
  const current = useGameMessage(session, {
    hint,
    ownLast,
    locked,
    ambushes: readyAmbushes(turn.options),
  });
  const lookingBack = usePastMessage(shown, moves.length, current);
  const refusal: Message | null =
    refused?.revision === revision ? { title: explain(refused.reason), tone: 'warning' } : null;
  const message = inHand ?? (isPast ? lookingBack : (refusal ?? current));

  const local = inPage(session);
  const isComputer = (side: Side): boolean => Boolean(players[seatOf(config, side)]?.computer);
  const hasOwnMove = moves.length > (sides.includes('white') ? 0 : 1) || ending !== null;
  const flipped = (sides.join() === 'black') !== isTurned;

  const opener = (name: 'guide' | 'menu'): Tool => ({
    name,
    onUse() {
      turn.select();
      setOpen(name);
    },
  });
  const tools: (Tool | false | null)[] = [
    features.undo &&
      local && {
        name: 'undo',
        disabled: !hasOwnMove && !turn.pending,
        onUse: () => (turn.pending ? turn.select() : void report(local.undo())),
      },
    // Against a person on another device, a hint would be cheating.
    features.hints &&
      (local !== null || isComputer('white') || isComputer('black')) && {
        name: 'hint',
        disabled: !mayMove || hint.status === 'loading',
        onUse() {
          turn.select();
          setHintFor(view);
          hint.retry();
        },
      },
    kind !== 'desk' && {
      name: 'moves',
      pressed: listsMoves,
      onUse() {
        setWantsMoves(!listsMoves);
        stepTo();
      },
    },
    { name: 'flip', onUse: () => setIsTurned(!isTurned) },
    features.guide && opener('guide'),
    opener('menu'),
  ];
  const [far, near] = (flipped ? (['white', 'black'] as const) : (['black', 'white'] as const)).map(
    (side) => (
      <Army key={side} view={shown} side={side} name={nameOf(side)} isComputer={isComputer(side)} />
    ),
  );

  return (
    <div
      className="parlour-table parlour-rith"
      data-phase={ending ? 'finished' : 'playing'}
      style={{ '--pl-cell': `${cell}px` } as CSSProperties}
    >
      <div
        ref={screen}
        className="parlour-rith-play"
        data-layout={kind}
        data-upright={upright ? '' : undefined}
        data-moves={listsMoves ? '' : undefined}
      >
        <div ref={wood} className="parlour-rith-wood" data-past={isPast ? '' : undefined}>
          <Board
            {...{ turn, upright, flipped, ownLast }}
            hint={mayMove && !turn.pending ? hint.value?.move : null}
            keepsSums={isPast}
          />
          {!wasOverOnArrival && ending?.winner && sides.includes(ending.winner) && <Confetti />}
        </div>
        <div className="parlour-rith-foot">
          <ReplaceableResults
            {...{ session, onSetup }}
            className="parlour-rith-results"
            isOverBoard
          >
            <NoteStrip message={message} rules={config.rules} />
          </ReplaceableResults>
          {listsMoves && <MoveList moves={moves} step={shown.moves.length} onStep={stepTo} />}
        </div>
        <div className="parlour-rith-far">{far}</div>
        <Tools tools={tools.filter((tool): tool is Tool => Boolean(tool))} />
        <div className="parlour-rith-near">{near}</div>
      </div>
      {open === 'menu' && (
        <Boundary onLeave={() => setOpen(null)}>
          <GameMenu
            {...{ session, onSetup, locked, report }}
            news={current.title}
            onClose={() => setOpen(null)}
          >
            {kind !== 'desk' && !upright && [far, near]}
          </GameMenu>
        </Boundary>
      )}
      <PlayingGuideModal
        isOpen={open === 'guide'}
        onClose={() => setOpen(null)}
        {...{ config, guideUrl }}
      />
    </div>
  );
}
