// A field for every rule. A blank one leaves the library's default, which its placeholder tells.
import { VARIANTS } from '@games/bowling';
import type { LeagueRules } from '@games/bowling/league';
import type { VNode } from 'preact';
import { capitalize } from '../../ui/words';
import { Field, figureOf, useDesk } from '../cell';
import { Choice } from '../choice';
import { setAt, valueAt } from '../league';

interface Rule {
  readonly at: string;
  readonly label: string;
  /** What a blank means, or the choices, of which the first is the default. */
  readonly is: string | readonly (readonly [unknown, string])[];
}

export const RULES: Readonly<Record<string, readonly Rule[]>> = {
  Handicap: [
    { at: 'handicap.basis', label: 'Handicap basis', is: 'No handicap' },
    { at: 'handicap.percent', label: 'Handicap percent', is: 'No handicap' },
    { at: 'handicap.max', label: 'Largest handicap', is: 'No limit' },
    {
      at: 'handicap.per',
      label: 'Worked from',
      is: [
        ['bowler', "Each bowler's average"],
        ['team', "The team's average"],
      ],
    },
    {
      at: 'handicap.allowNegative',
      label: 'Above the basis',
      is: [
        [false, 'No handicap'],
        [true, 'Pins are taken off'],
      ],
    },
    { at: 'enteringGames', label: 'Games that an entering average holds for', is: '1' },
  ],
  Points: [
    { at: 'points.game', label: 'Points for a game', is: '1' },
    { at: 'points.series', label: 'Points for the series', is: '1' },
    { at: 'points.bowlerGame', label: "Points for a bowler's game", is: '0' },
    { at: 'points.bowlerSeries', label: "Points for a bowler's series", is: '0' },
    { at: 'points.pinsPerPoint', label: 'Pins that earn an extra point', is: 'No such points' },
  ],
  'Missing bowlers and teams': [
    { at: 'absentPenalty', label: 'Pins or % off when absent', is: '10 pins' },
    { at: 'vacancyScore', label: 'Score of a vacancy', is: '120 with two balls' },
    { at: 'legalLineup', label: 'Bowlers for a legal line-up', is: 'Half the team' },
    {
      at: 'bye',
      label: 'With no opponent, points are',
      is: [
        ['earned', 'Earned against average'],
        ['won', 'Won outright'],
      ],
    },
    { at: 'byeMargin', label: 'Pins a bowler may be below average then', is: '10' },
  ],
  Season: [
    { at: 'awardGames', label: 'Games needed for an award', is: 'Two thirds' },
    {
      at: 'variant',
      label: 'Kind of bowling',
      is: VARIANTS.map((variant) => [variant, capitalize(variant)]),
    },
  ],
};

const PRESETS: Readonly<Record<string, Pick<LeagueRules, 'handicap' | 'points'>>> = {
  'Scratch, 4 points': { points: { game: 1, series: 1 } },
  '90% of 220, 4 points': { handicap: { basis: 220, percent: 90 }, points: { game: 1, series: 1 } },
  '90% of 210, 7 points': { handicap: { basis: 210, percent: 90 }, points: { game: 2, series: 1 } },
  '80% of 200, 8 points': { handicap: { basis: 200, percent: 80 }, points: { game: 2, series: 2 } },
  '90% of 220, with points for bowlers': {
    handicap: { basis: 220, percent: 90 },
    points: { game: 3, series: 6, bowlerGame: 1, bowlerSeries: 2 },
  },
  'Scratch, Petersen points': { points: { game: 1, series: 0, pinsPerPoint: 50 } },
};

function percentOf(text: string): number | string | undefined {
  const [, figure] = /^(\d+([.,]\d+)?) ?%?$/.exec(text) ?? [];
  return figure ? Number(figure.replace(',', '.')) : text || undefined;
}

/** Anywhere else, a % is a mistake. */
const READERS: Readonly<Record<string, (text: string) => unknown>> = {
  'handicap.percent': percentOf,
  absentPenalty: (text) =>
    text.endsWith('%') && typeof percentOf(text) === 'number' ? { percent: percentOf(text) } : figureOf(text),
};

function RuleField({ at, label, is }: Rule): VNode {
  const { league, edit } = useDesk();
  const path = ['rules', ...at.split('.')];
  if (typeof is !== 'string')
    return (
      <Choice
        label={label}
        value={valueAt(league, path) ?? is[0]?.[0]}
        options={is}
        onChange={(value) => edit((draft) => setAt(draft, path, value))}
      />
    );
  const { percent } = Object(valueAt(league, path));
  return (
    <Field
      label={label}
      path={path}
      placeholder={is}
      inputMode={at === 'absentPenalty' ? 'text' : 'decimal'}
      text={percent === undefined ? undefined : `${percent}%`}
      read={READERS[at] ?? figureOf}
    />
  );
}

/** The limits of the handicap stay. A preset's basis is a bowler's. */
function withPreset(rules: LeagueRules, { handicap, points }: LeagueRules): LeagueRules {
  const { max, allowNegative } = rules.handicap ?? {};
  return { ...rules, points, handicap: { max, allowNegative, ...handicap } as LeagueRules['handicap'] };
}

export function Rules(): VNode {
  const { league, edit } = useDesk();
  return (
    <>
      <div class="row">
        <Choice
          label="Handicap and points of a common league"
          value={undefined}
          options={[
            [undefined, 'Choose one to fill them in'],
            ...Object.entries(PRESETS).map(([words, rules]) => [rules, words] as const),
          ]}
          onChange={(preset) =>
            preset && edit((draft) => setAt(draft, ['rules'], withPreset(league.rules, preset)))
          }
        />
      </div>
      {Object.entries(RULES).map(([title, rules]) => (
        <section class="card stack">
          <h2>{title}</h2>
          <div class="fields">
            {rules.map((rule) => (
              <RuleField {...rule} />
            ))}
          </div>
        </section>
      ))}
    </>
  );
}
