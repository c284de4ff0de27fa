// The league's rules as a form has them: texts, where a blank leaves the library's default.
import type { Variant } from '@games/bowling';
import type { LeagueRules } from '@games/bowling/league';

export const FIGURES = [
  { name: 'basis', label: 'Handicap basis', blank: 'none' },
  { name: 'percent', label: 'Handicap percent', blank: 'none' },
  { name: 'game', label: 'Points for a game', blank: '1', needsTeams: true },
  { name: 'series', label: 'Points for the series', blank: '1', needsTeams: true },
  { name: 'bowlerGame', label: "Points for a bowler's game", blank: '0', needsTeams: true },
  { name: 'bowlerSeries', label: "Points for a bowler's series", blank: '0', needsTeams: true },
  { name: 'absentPenalty', label: 'Pins off when absent', blank: '10', needsTeams: true },
  { name: 'vacancyScore', label: 'Score of a vacancy', blank: '120', needsTeams: true },
] as const;

export type Figures = Readonly<Record<(typeof FIGURES)[number]['name'], string>>;

export const NO_FIGURES = Object.fromEntries(FIGURES.map(({ name }) => [name, ''])) as Figures;

/** A text that is no number goes to the library as it is, which says what is wrong with it. */
function figureOf(typed: string): number | undefined {
  const text = typed.trim().replace(',', '.').replace(/ ?%$/, '');
  return text ? (Number.isNaN(Number(text)) ? (typed as never) : Number(text)) : undefined;
}

export function rulesOf(figures: Figures, variant: Variant): LeagueRules {
  const { basis, percent, absentPenalty, vacancyScore, ...points } = Object.fromEntries(
    FIGURES.map(({ name }) => [name, figureOf(figures[name])]),
  );
  const handicap = basis === undefined || percent === undefined ? undefined : { basis, percent };
  return { variant, handicap, points, absentPenalty, vacancyScore };
}
