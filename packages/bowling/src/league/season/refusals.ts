import { type FaultOf, type Given, type Refuse, refusals, show, type What } from '@games/core';

type Most = { most: number };
type Found = { found: number };

// biome-ignore format: a line for each
const OF_SEASONS = {
  'bad-season': {
    'not-an-object': ({ what, given }: What & Given) => `${what} must be an object, not ${given}`,
    'not-a-list': ({ what, given }: What & Given) => `${what} must be a list, not ${given}`,
    'not-a-date': ({ given }: Given) => `A date must be a text, not ${given}`,
    'not-a-match': () => 'A match is a list of two teams, or of one for a bye',
    'not-a-league-game': ({ given }: Given) => `A game is a score, a list of rolls, 'absent', 'vacant' or null, not ${given}`,
    'similar-names': ({ name, otherName }: { name: string; otherName: string }) => `${show(name)} and ${show(otherName)} differ only in case or spacing; spell them alike, or further apart`,
    'bowler-listed-twice': () => 'This name is among the bowlers twice',
    'team-listed-twice': () => 'This name is among the teams twice',
    'nameless-place': () => 'A place needs a name, unless it is vacant or has yet to bowl',
    'vacancy-score-needed': () => 'This variant has no usual score for a vacancy, so the rules need a vacancyScore',
    'empty-side': () => 'A team needs a lineup, scores or forfeit: true',
    'empty-lineup': () => 'lineup must not be empty',
    'lineup-and-totals': () => "A team's scores and handicap follow from its line-up, so give one or the other",
    'team-handicap-needed': () => 'A team known only by its scores needs its handicap',
    'points-need-lineup': () => 'This league has points for bowlers, so a team needs a line-up',
    'team-meets-itself': () => 'A team cannot meet itself',
    'bowler-bowls-twice': ({ otherTeam }: { otherTeam: string }) => `This bowler already has a place that night, with ${show(otherTeam)}`,
    'games-missing': ({ games, found }: Found & { games: number }) => `The match has ${games} games, not ${found}; write 'absent' for a missed game, or [] for one to come`,
    'places-missing': ({ places, found }: Found & { places: number }) => `The match has ${places} ${places > 1 ? 'places' : 'place'}, not ${found}; a short line-up needs a vacancy`,
  },
  'no-average': {
    'no-average': ({ kind }: { kind: 'absent' | 'injured' }) => `An ${kind === 'absent' ? 'absentee' : 'injured bowler'} needs an average: give an enteringAverage or carried games in bowlers, or an average in the line-up`,
  },
  'bad-figure': {
    'not-points': ({ what, most, given }: What & Most & Given) => `${what} must be whole or half points from 0 to ${most}, not ${given}`,
  },
  'bad-option': {
    'team-basis': ({ basis }: { basis: number }) => `A basis of ${basis} is a team's, so the handicap needs per: 'team'`,
  },
  'too-large': {
    'list-too-long': ({ what, most }: What & Most) => `${what} can have ${most} entries at most`,
    'season-too-large': (_: Most) => 'A season can have 500,000 games at most',
  },
};

export const refuseSeason: Refuse<typeof OF_SEASONS> = /* @__PURE__ */ refusals(OF_SEASONS);

export type SeasonFault = FaultOf<typeof OF_SEASONS>;
