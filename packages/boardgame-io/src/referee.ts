import {
  type AnyLog,
  type CommonStatus,
  fail,
  isFields,
  type Library,
  type Random,
  type Refusal,
  refusalOf,
  show,
} from '@games/core';
import { playChance } from './chance';
import type { Stamp } from './guarded';
import { type Result, resultOf } from './result';
import { answer, resigns, type Table } from './table';

/** A client's `G`: all that it is told of the game. */
export interface View<Move, Status> {
  /** The library's `status`, the same for players and spectators. */
  readonly status: Status;
  /** What this client may play now. */
  readonly legalMoves: readonly Move[];
  /** Why this client's latest move was refused; `null` if it was not. */
  readonly refusal: Refusal | null;
  /** This client's own move while it is a secret, else `null`. */
  readonly choice: Move | null;
  /** The game without its secrets, for the library's `restore`. */
  readonly save: string;
}

function isForAnother(move: unknown, seat: number, name: string): boolean {
  return isFields(move) && move.player !== undefined && move.player !== seat && move.player !== name;
}

/** Applies a library's rules to tables. */
export class Referee<Game, Move, Status extends CommonStatus> {
  // boardgame.io asks about one table a dozen times in a move, and reading a save replays it.
  private latest: { save: string; game: Game } | undefined;

  constructor(
    private readonly rules: Library<Game, Move, never, Status>,
    private readonly random: Random,
  ) {}

  open(game: Game): Table {
    return { save: this.saveOf(game), refusals: {}, lobby: true };
  }

  /** The IDs of the players who may move. */
  actors(table: Table): string[] {
    return this.rules.actors(this.gameOn(table)).map(String);
  }

  result(table: Table): Result | undefined {
    if (this.actors(table).length > 0) return undefined;
    const game = this.gameOn(table);
    return resultOf(this.rules.seats(game), this.rules.winners(game));
  }

  legalMoves(table: Table, playerID: string | null): Move[] {
    if (!this.actors(table).some((id) => id === playerID)) return [];
    const [game, seat] = [this.gameOn(table), Number(playerID)];
    const name = this.nameOf(game, seat);
    return this.rules.legalMoves(game).filter((move) => !isForAnother(move, seat, name));
  }

  view(table: Table, playerID: string | null): View<Move, Status> {
    const game = this.gameOn(table);
    const open = this.rules.withoutSecrets(game);
    const seat = this.seatOf(game, playerID);
    const refusal = seat === undefined ? null : table.refusals[seat];
    const isOwn = seat !== undefined && !table.inherited?.includes(`${seat}`);
    return {
      status: this.rules.status(game),
      legalMoves: this.legalMoves(table, playerID),
      // A stored refusal may be from before they all had these.
      refusal: refusal
        ? { ...refusal, details: refusal.details ?? { reason: refusal.code }, path: refusal.path ?? [] }
        : null,
      choice: isOwn ? secretIn(this.rules.withoutSecrets(game, seat), open) : null,
      save: JSON.stringify(open),
    };
  }

  /** The table after whatever a player sent: the move and any chance that follows it, or else a refusal. */
  play(table: Table, playerID: string, sent: unknown, stamp?: Stamp): Table {
    const game = this.gameOn(table);
    const seat = this.seatOf(game, playerID);
    if (seat === undefined) return table;
    const waiting = this.actors(table);
    const began = (id: string): number => table.turnBegan?.[id] ?? stamp?.now ?? 0;

    let played: Game | undefined;
    const refusal = refusalOf(() => {
      if (stamp && stamp.seen < began(playerID) && !resigns(sent)) {
        fail('stale-move', 'That move was made for a turn that is over');
      }
      played = this.rules.play(game, this.signed(game, seat, sent));
    });
    const next = answer(played ? { ...table, save: this.saveOf(played) } : table, playerID, refusal);
    if (!stamp) return next;

    const goesOn = (id: string): boolean => waiting.includes(id) && (id !== playerID || !played);
    return {
      ...next,
      turnBegan: Object.fromEntries(
        this.actors(next).map((id) => [id, goesOn(id) ? began(id) : stamp.now + 1]),
      ),
      inherited: (table.inherited ?? []).filter((id) => id !== playerID || !played || resigns(sent)),
    };
  }

  /** The move with its sender's seat. A name would not do, since two bowlers can share one. */
  private signed(game: Game, seat: number, sent: unknown): Move {
    const name = this.nameOf(game, seat);
    if (isForAnother(sent, seat, name)) {
      fail('wrong-seat', `You can move only for ${show(name)}`, {
        details: { reason: 'wrong-seat', name },
        path: ['player'],
      });
    }
    return (isFields(sent) ? { ...sent, player: seat } : sent) as Move;
  }

  private seatOf(game: Game, playerID: string | null): number | undefined {
    return [...this.rules.seats(game).keys()].find((seat) => `${seat}` === playerID);
  }

  private nameOf(game: Game, seat: number): string {
    return this.rules.seats(game)[seat]?.name as string;
  }

  private gameOn({ save }: Table): Game {
    // Parsed first, since `restore` limits the length of a text and a stored match must always open.
    if (this.latest?.save !== save) this.latest = { save, game: this.rules.restore(JSON.parse(save)) };
    return this.latest.game;
  }

  private saveOf(beforeChance: Game): string {
    const game = playChance(this.rules, beforeChance, this.random);
    this.latest = { save: JSON.stringify(game), game };
    return this.latest.save;
  }
}

/** The move that a seat's own log has and an onlooker's lacks. Only a resignation can follow it. */
function secretIn<Move>(own: unknown, open: unknown): Move | null {
  const [known = [], shown = []] = [own, open].map((game) => (game as Partial<AnyLog>).moves);
  return known.length > shown.length ? (known.findLast((move) => !resigns(move)) as Move) : null;
}
