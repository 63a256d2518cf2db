// One two-player game for both engines: take turns to claim a square. Its state is about 2 kB.

export const SQUARES = 1000;

const setup = () => ({ board: Array(SQUARES).fill(0), turn: 0, moves: 0 });

const claim = ({ board, turn, moves }, square) => ({
  board: board.with(square, (board[square] + turn + 1) % 10),
  turn: 1 - turn,
  moves: moves + 1,
});

const isSquare = (square) => Number.isInteger(square) && square >= 0 && square < SQUARES;

export const forParlour = {
  id: 'claim',
  version: 1,
  seats: { min: 2, max: 2 },
  parseConfig: () => ({ ok: true, value: {} }),
  parseMove: (move) =>
    isSquare(move?.square)
      ? { ok: true, value: { square: move.square } }
      : { ok: false, reason: 'bad-move' },
  setup,
  play: (state, { square }, by) =>
    by === state.turn
      ? { ok: true, value: claim(state, square) }
      : { ok: false, reason: 'not-your-turn' },
  view: (state) => state,
  waitingFor: ({ turn }) => [turn],
  outcome: () => null,
};

export const forBoardgameIo = (deltaState) => ({
  name: 'claim',
  deltaState,
  // Otherwise its state, and what it sends, also holds an undo stack.
  disableUndo: true,
  setup,
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    claim: {
      client: false,
      move: ({ G }, square) => (isSquare(square) ? claim(G, square) : 'INVALID_MOVE'),
    },
  },
});
