// A result that another function would refuse or misread does not compile there. The type checker runs this file.
import { analyze, review } from './bots';
import {
  checkWin,
  fromPosition,
  history,
  judge,
  judgeBoard,
  type Marks,
  newGame,
  play,
  seriesStatus,
  status,
} from './index';

const game = newGame();
const now = status(game);
declare const marks: Marks;
declare const rows: ('x' | 'o' | '' | ' ' | undefined)[][];

// @ts-expect-error: a status is not options.
newGame(now);
// @ts-expect-error: nor a game.
seriesStatus([now]);
// @ts-expect-error: nobody starts after a series.
newGame({ first: seriesStatus([]).nextFirst });

// @ts-expect-error: its cells are not marks.
checkWin(now.board);
// @ts-expect-error: they would all be taken for empty.
checkWin(now.board, { marks: ['red', 'blue'] });
// @ts-expect-error: they are not tiles.
judge(now.board);
// @ts-expect-error: or numbers.
judgeBoard(now.board);
// @ts-expect-error: or any other position.
fromPosition(now.board);
// @ts-expect-error: the index would be taken for options.
[marks].map(checkWin);

// @ts-expect-error: a cell of the board does not know where it is.
now.board.reduce(play, game);
// @ts-expect-error: each of these holds its move in `move`.
history(game).reduce(play, game);
// @ts-expect-error: so do these.
analyze(game).reduce(play, game);
// @ts-expect-error: and these.
review(game).reduce(play, game);

// The winner has the type of the board's own marks.
checkWin(marks).winner satisfies 'X' | 'O' | null;
checkWin(rows).winner satisfies 'x' | 'o' | null;
checkWin([[0]] as number[][], { marks: [1, 2] }).winner satisfies 1 | 2 | null;
checkWin(
  now.board.map(({ owner }) => owner),
  { marks: ['red', 'blue'] },
).winner satisfies typeof now.winner;
[2, { cell: 4 }, ...now.moves].reduce(play, game);
