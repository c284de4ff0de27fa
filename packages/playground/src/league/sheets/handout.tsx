// What the printed sheets share.
import type { Table } from '@games/bowling-files';
import type { ComponentChildren, VNode } from 'preact';
import { Button } from '../../ui/button';
import { FigureTable } from '../../ui/figure-table';
import { count } from '../../ui/words';
import { useDesk } from '../cell';
import { isWithin, type League, resultsOf, seasonOf } from '../league';
import { hasBegun, labelOf, titleOf } from '../nights';

/** The handicap and the points, so that a sheet can be checked by itself. */
export function rulesLine(league: League): string {
  const { handicap, points } = seasonOf(league).rules ?? {};
  const { game = 1, series = 1, bowlerGame, bowlerSeries, pinsPerPoint } = points ?? {};
  const list = (...parts: unknown[]): string => parts.filter(Boolean).join(', ');
  const given =
    handicap &&
    list(
      `${handicap.percent}% of ${handicap.basis}`,
      handicap.per === 'team' && "from the team's average",
      handicap.max !== undefined && `at most ${handicap.max}`,
      handicap.allowNegative && 'negative above the basis',
    );
  const won = list(
    `${game} a game`,
    `${series} for the series`,
    bowlerGame && `${bowlerGame} for a bowler's game`,
    bowlerSeries && `${bowlerSeries} for a bowler's series`,
    pinsPerPoint && `1 for every ${count(pinsPerPoint, 'pin')}`,
  );
  return `Handicap: ${given ?? 'none'}. Points: ${won}.`;
}

/** What a reader of the tables must be told of a night. */
export function caveatsOf(league: League, night: number, isComing = false): string[] {
  const { problems, nights } = resultsOf(league);
  const matches = league.nights[night]?.matches ?? [];
  const hasProblem = (i: number): boolean =>
    problems.some(({ path }) => isWithin(path, ['nights', night, 'matches', i]));
  const lists = {
    'held open by a problem': matches.filter((_, i) => hasProblem(i)),
    'still open': matches.filter(
      (_, i) => !isComing && !hasProblem(i) && nights[night]?.matches[i]?.[0]?.open,
    ),
  };
  return Object.entries(lists).flatMap(([words, own]) =>
    own.length ? `${labelOf(league.nights, night)}, ${words}: ${own.map(titleOf).join('; ')}.` : [],
  );
}

/** The league's name, and how far its season has come. */
export function titleSoFar({ name, nights }: League): string {
  const last = nights.findLastIndex(({ makeUp, matches }) => !makeUp && matches.some(hasBegun));
  return last < 0 ? name : `${name}, after ${labelOf(nights, last)}`;
}

/** On paper each table may be on a page of its own, so each has the rules. */
export function TableCard({ label, table }: { label: string; table: Table }): VNode {
  const { league } = useDesk();
  return (
    <section class="card stack">
      <h2>{label}</h2>
      {(league.nights.length > 0 || !league.file) && <p class="aside">{rulesLine(league)}</p>}
      <FigureTable label={label} table={table} />
    </section>
  );
}

interface Props {
  title: string;
  caveats?: readonly string[];
  /** Controls, which are not printed. */
  children?: ComponentChildren;
}

/** The head of a view that prints as it is shown. */
export function Handout({ title, caveats = [], children }: Props): VNode {
  return (
    <>
      <div class="row ends sheet-head">
        <h2>{title}</h2>
        <div class="row ends unprinted">
          {children}
          <Button onClick={() => print()}>Print</Button>
        </div>
      </div>
      {caveats.length > 0 && (
        <ul class="caveats">
          {caveats.map((caveat) => (
            <li>{caveat}</li>
          ))}
        </ul>
      )}
    </>
  );
}
