// The first version of this page stored a file and its settings, and read the file on each visit.
// Its slot in localStorage is only ever read.
import { type Ten, VARIANTS, type Variant } from '@games/bowling';
import type { LeagueRules } from '@games/bowling/league';
import type { Columns, Sheet } from '@games/bowling-files';
import { produce } from 'immer';
import { oneOf, type Trouble } from '../../saves/save';
import { load } from '../../saves/slots';
import { leagueFrom } from '../files/merge';
import { readFile, remember } from '../files/reading';
import { type League, NEW_LEAGUE, type OpenedFile, type Shelf } from '../league';
import { withNotes } from './second-version';

const FIGURES = [
  'basis',
  'percent',
  'game',
  'series',
  'bowlerGame',
  'bowlerSeries',
  'absentPenalty',
  'vacancyScore',
] as const;
const TENS = ['not sure', 'strike', 'one-miss'] as const;

interface Opened {
  readonly name: string;
  readonly sheets: readonly Sheet[];
  readonly columns: Columns;
  readonly ten: (typeof TENS)[number];
  readonly variant: Variant;
  readonly figures: Readonly<Record<(typeof FIGURES)[number], string>>;
}

function checkOpened(stored: unknown): Opened | null {
  if (stored === null) return null;
  const opened = stored as Opened;
  oneOf(opened.variant, VARIANTS);
  oneOf(opened.ten, TENS);
  oneOf(Array.isArray(opened.sheets) && Object(opened.columns) === opened.columns, [true]);
  for (const text of [opened.name, ...FIGURES.map((name) => opened.figures[name])])
    oneOf(typeof text, ['string']);
  return opened;
}

/** As that version read a field, where `10%` was 10. */
function figureOf(typed: string): number | undefined {
  const text = typed.trim().replace(',', '.').replace(/ ?%$/, '');
  return text ? (Number.isFinite(Number(text)) ? Number(text) : (typed as never)) : undefined;
}

/** What that version had assumed is stated. */
function rulesOf({ figures, variant }: Opened): LeagueRules {
  const {
    basis,
    percent,
    absentPenalty,
    vacancyScore = 120,
    ...points
  } = Object.fromEntries(FIGURES.map((name) => [name, figureOf(figures[name])]));
  // Half a handicap gave no pins, and nor does one whose other half is 0.
  const handicap =
    (basis ?? percent) === undefined ? undefined : { basis: basis ?? 0, percent: percent ?? 0 };
  return { variant, handicap, points, absentPenalty, vacancyScore, legalLineup: 0 };
}

/** The choices under which today's reader counts what that version did. */
function asItWasRead(file: OpenedFile, stated: Opened['ten'], empty: League): OpenedFile {
  const withTen = (ten: Ten | undefined): OpenedFile => ({ ...file, choices: { ...file.choices, ten } });
  const errorsWith = (ten?: Ten): number => readFile(withTen(ten), empty).report?.errors.length ?? Infinity;
  // It took 10 for one pin and a miss, unless the file's totals said otherwise.
  const usual = errorsWith('one-miss') > errorsWith() ? undefined : 'one-miss';
  const guessed = withTen(stated === 'not sure' ? usual : stated);
  const layout = readFile(guessed, empty).report?.layout;
  if (!layout) return guessed;
  // It counted Baker games.
  const others = (marks: string | readonly string[]): string[] =>
    [marks].flat().filter((mark) => !/baker/i.test(mark));
  const skip = Object.fromEntries(
    Object.entries(layout.skip).map(([title, marks]) => [title, others(marks)]),
  );
  const tables = layout.tables.map((table) => ({ ...table, endsAt: others(table.endsAt) }));
  return { ...file, choices: { layout: { ...layout, skip, tables } } };
}

function convert(opened: Opened | null): League | null {
  if (!opened) return null;
  const { name, sheets, columns, ten } = opened;
  const empty = { ...NEW_LEAGUE, name, rules: rulesOf(opened), isConverted: true };
  const file = asItWasRead({ name, sheets, choices: { columns } }, ten, empty);
  const converted = produce({ ...leagueFrom(file, empty), file }, (league) => {
    const isCorrected = ten !== 'not sure' || Object.keys(columns).length > 0;
    if (isCorrected && file.choices.layout) remember(league, file.choices.layout);
    // It passed over a vacancy's average.
    for (const { lineup = [] } of league.nights.flatMap(({ matches }) => matches.flat()))
      for (const place of lineup) if (!place.name) delete place.average;
  });
  return withNotes(converted);
}

export function firstVersion(): { shelf: Shelf; trouble: Trouble | undefined } {
  const { state, trouble } = load<Record<'opened' | 'replaced', Opened | null>>({
    name: 'league',
    fresh: () => ({ opened: null, replaced: null }),
    check: ({ opened, replaced }) => ({ opened: checkOpened(opened), replaced: checkOpened(replaced) }),
  });
  return { shelf: { league: convert(state.opened), replaced: convert(state.replaced) }, trouble };
}
