import {
  Announcer,
  Boundary,
  Confetti,
  later,
  useArrivalFocus,
  useExplanation,
  useSnapshot,
  useSpace,
} from '@parlour/react';
import {
  legalMoves,
  offeredTo,
  pastViews,
  seatOf,
  type BoardMove,
  type Side,
} from '@parlour/rithmomachia';
import { readyAmbushes } from '@parlour/rithmomachia/selection';
import { useMemo, useRef, useState, type CSSProperties, type ReactElement } from 'react';
import { Army } from './army.tsx';
import { Board } from '../board/board.tsx';
import { usePositionMessage } from '../board/explained-board.tsx';
import { layOut } from './layout.ts';
import { MoveList } from './move-list.tsx';
import { Note, useTurnMessage, type Message } from '../board/note.tsx';
import { PlayingGuideModal } from '../guide/playing-guide-modal.tsx';
import { inPage, ownSides, useNames, type RithmomachiaPlayProps } from '../session.ts';
import { useText } from '../text.ts';
import { Tools, type Tool } from './tools.tsx';
import { useGameMessage } from './use-game-message.tsx';
import { useHint } from './use-hint.ts';
import { useTurn } from '../board/use-turn.ts';

const GameMenu = later(async () => (await import('../menu/menu.tsx')).GameMenu);

/** What a server lays out for, having nothing to measure. */
const PHONE_SPACE = { width: 393, height: 615 };

/** The game, on any session. */
export function RithmomachiaPlay(props: RithmomachiaPlayProps): ReactElement {
  const { round } = useSnapshot(props.session);
  return <Round key={round} {...props} />;
}

function Round({ session, onSetup, guideUrl }: RithmomachiaPlayProps): ReactElement {
  const snapshot = useSnapshot(session);
  const { view, players, revision } = snapshot;
  const { config, moves, ending } = view;
  const t = useText();
  const explain = useExplanation(t);
  const nameOf = useNames(snapshot);
  const screen = useRef<HTMLDivElement>(null);
  const { kind, upright, cell } = layOut(useSpace(screen) ?? PHONE_SPACE);
  const wood = useArrivalFocus<HTMLDivElement>(upright);
  const [isTurned, setIsTurned] = useState(false);
  const [open, setOpen] = useState<'guide' | 'menu' | null>(null);
  // The moves give way to the note when a result, an offer or a harmony arrives.
  const situation = [ending?.by, offeredTo(view), view.harmonies.length].join();
  const [listedIn, setListedIn] = useState<string | null>(null);
  const showsMoves = listedIn === situation;
  const [step, setStep] = useState<number | null>(null);
  const [refused, setRefused] = useState<{ reason: string; revision: number } | null>(null);
  const [wasOverOnArrival] = useState(ending !== null);

  const isPast = step !== null && step < moves.length;
  const past = useMemo(() => (isPast ? pastViews({ config, moves }) : []), [isPast, config, moves]);
  const shown = past[step ?? 0] ?? view;
  const sides = ownSides(snapshot);
  const mayMove = !isPast && !ending && sides.includes(view.turn);
  const legal = useMemo(() => (mayMove ? legalMoves(view) : []), [mayMove, view]);

  async function report(asked: ReturnType<typeof session.send>): Promise<void> {
    const result = await asked;
    setStep(null);
    setRefused(
      result.ok ? null : { reason: result.reason, revision: session.getSnapshot().revision },
    );
  }

  const send = (move: BoardMove): Promise<void> =>
    report(session.send(move, seatOf(config, view.turn)));
  const turn = useTurn(shown, legal, send);
  const hint = useHint(view);
  const inHand = useTurnMessage(turn);
  const then = usePositionMessage(shown);
  const lookingBack: Message = {
    ...then,
    title: t('stepOf', {
      step: shown.moves.length,
      moves: moves.length,
      move: shown.moves.at(-1) ?? t('theStart'),
    }),
    detail: then.tone && then.title,
  };
  const current = useGameMessage(session, snapshot, hint, readyAmbushes(turn.options));
  const refusal: Message | null =
    refused?.revision === revision ? { title: explain(refused.reason), tone: 'warning' } : null;
  const message = inHand ?? (isPast ? lookingBack : (refusal ?? current));

  const local = inPage(session);
  const isComputer = (side: Side): boolean => Boolean(players[seatOf(config, side)]?.computer);
  const hasOwnMove = moves.length > (sides.includes('white') ? 0 : 1) || ending !== null;
  const flipped = (sides.join() === 'black') !== isTurned;
  // A small screen has one strip for the note or the moves, and the note wins when it needs an answer.
  const listsMoves = kind === 'desk' || ((showsMoves || isPast) && !inHand);

  const tools: (Tool | false | null)[] = [
    local && {
      name: 'undo',
      disabled: !hasOwnMove && !turn.pending,
      onUse: () => (turn.pending ? turn.select() : void report(local.undo())),
    },
    // Against a person on another device, a hint would be cheating.
    (local !== null || isComputer('white') || isComputer('black')) && {
      name: 'hint',
      disabled: !mayMove || hint.status === 'thinking',
      onUse() {
        turn.select();
        setListedIn(null);
        hint.request();
      },
    },
    kind !== 'desk' && {
      name: 'moves',
      pressed: showsMoves,
      onUse() {
        turn.select();
        setListedIn(showsMoves ? null : situation);
        setStep(null);
      },
    },
    { name: 'flip', onUse: () => setIsTurned(!isTurned) },
    { name: 'guide', onUse: () => setOpen('guide') },
    {
      name: 'menu',
      onUse() {
        turn.select();
        setOpen('menu');
      },
    },
  ];
  const [far, near] = (flipped ? (['white', 'black'] as const) : (['black', 'white'] as const)).map(
    (side) => (
      <Army key={side} view={shown} side={side} name={nameOf(side)} isComputer={isComputer(side)} />
    ),
  );

  return (
    <div className="parlour-table parlour-rith" data-phase={ending ? 'finished' : 'playing'}>
      <div
        ref={screen}
        className="parlour-rith-play"
        style={{ '--pl-cell': `${cell}px` } as CSSProperties}
        data-layout={kind}
        data-upright={upright ? '' : undefined}
      >
        <div ref={wood} className="parlour-rith-wood" data-past={isPast ? '' : undefined}>
          <Board
            {...{ turn, upright, flipped }}
            hint={mayMove && !turn.pending ? hint.move : null}
            keepsSums={isPast}
          />
          {!wasOverOnArrival && ending?.winner && sides.includes(ending.winner) && <Confetti />}
        </div>
        {kind === 'desk' || !listsMoves ? (
          <Note message={message} rules={config.rules} />
        ) : (
          <Announcer>{message.title}</Announcer>
        )}
        {listsMoves && (
          <MoveList
            moves={moves}
            step={shown.moves.length}
            onStep={(to) => setStep(to < moves.length ? to : null)}
          />
        )}
        <div className="parlour-rith-far">{far}</div>
        <Tools tools={tools.filter((tool): tool is Tool => Boolean(tool))} />
        <div className="parlour-rith-near">{near}</div>
      </div>
      {open === 'menu' && (
        <Boundary onLeave={() => setOpen(null)}>
          <GameMenu {...{ session, onSetup, report }} onClose={() => setOpen(null)}>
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
