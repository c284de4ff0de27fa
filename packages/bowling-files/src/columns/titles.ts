// What people call their columns. Within a role, the likeliest titles come first.

const NUMBER = '( (no|nr|num|number|id))?';

export const PLAIN_SCORE = [/^((game|final|scratch) ?)?score$/, /^scratch$/, /^total( ?(score|pins))?$/];

/** Titles that may stand over final scores as well as over balls. */
export const ANY_GAME = /^(game|line)$/;

/** What a column can be said to hold. */
export type Role =
  | 'name'
  | 'score'
  | 'game'
  | 'date'
  | 'week'
  | 'team'
  | 'opponent'
  | 'lane'
  | 'match'
  | 'average'
  | 'enteringAverage'
  | 'handicap';

const TITLES: Readonly<Record<Role, readonly RegExp[]>> = {
  name: [
    /^(bowler|player)( ?name)?$/,
    /^name$/,
    /^((first|given|last|family|sur) ?name)$/,
    /^(full name|(bowler|player) s name|bowlers|players|who|person|member|participant|athlete|spieler|joueur|jugador|naam|nom|nombre|namn|navn)$/,
    new RegExp(`^(bowler|player)${NUMBER}$`),
  ],
  /** A game's final score. */
  score: [...PLAIN_SCORE, /^(scores|scr|pins|pinfall|result|final|points)$/],
  /** A game's balls or its score. `game` and `line` are as often a game's number. */
  game: [/^(rolls|frames|notation|marks|balls|throws|score ?(sheet|card))$/, ANY_GAME],
  date: [
    /^((game|bowling|session) )?(date|datum|fecha)( (time|bowled|played))?$/,
    /^(datetime|timestamp|played (at|on))$/,
  ],
  week: [new RegExp(`^(week|wk|night|session)${NUMBER}$`)],
  team: [/^team( ?name)?$/, new RegExp(`^team${NUMBER}$`)],
  opponent: [
    /^(opponents?|opp|opposing team|opponent team|against|versus|vs)$/,
    new RegExp(`^(opponent|opp)${NUMBER}$`),
  ],
  lane: [new RegExp(`^(lanes?|starting lane)${NUMBER}$`)],
  match: [new RegExp(`^(match|pair)${NUMBER}$`)],
  average: [/^(average|avg|ave)$/],
  enteringAverage: [/^(entering|entry|book|starting) (average|avg|ave)$/],
  handicap: [/^(handicap|hdcp|hcp|hcap|hdc|hc)$/],
};

/**
 * The roles that the option `columns` takes.
 * @example
 * ROLES.slice(0, 4); // => ['name', 'score', 'game', 'date']
 */
export const ROLES: readonly Role[] = /* @__PURE__ */ Object.freeze(Object.keys(TITLES) as Role[]);

export const NIGHT_GAMES = [
  /^(game|gm|g|spiel|partie|juego) ?(no )?(\d\d?|one|two|three|four|five|six)( ?(score|scratch|scr|pins))?$|^game [a-f]$|^(\d(st|nd|rd|th)?|first|second|third|fourth) (game|spiel)$/,
  /^(score|scratch|scr|line) ?(g ?)?\d\d?$/,
];
export const SERIES = [/^(scratch )?series( (total|score|scratch))?$/, /^(scratch )?total( ?(score|pins))?$/];
export const GAME_NUMBER = [new RegExp(`^game${NUMBER}$`)];
export const ABSENT = [/^(is )?(absent|blind)$/];
export const GAME_COUNT = [/^(games( (played|bowled))?|gms|gp)$/];
export const FRAME_NUMBER = [new RegExp(`^frame${NUMBER}$`)];

export const NUMBERED_BOWLERS = [/^(bowler|player|name) ?(\d\d?|[a-d]|one|two)( name)?$/];

/** Columns that are likely to tell bowlers apart, whatever the night. */
export const LIKE_NAMES = /name|nick|bowler|player|user/;

/** Columns of words that are not bowlers' names. */
export const NOT_NAMES =
  /\b(league|season|event|tournament|location|venue|place|alley|cent(er|re)|house|lanes?|ball|oil|pattern|notes?|comments?|remarks?|type|day|weekday|month|time|result)\b/;

/** `GameNum`, `game_num` and `Game Num.` are one title. */
export function wordsIn(title: string): string {
  return title
    .slice(0, 200)
    .normalize('NFKC')
    .replace(/(\p{Ll})(\p{Lu}\p{Ll})/gu, '$1 $2')
    .toLowerCase()
    .replace(/(?<=bowler|player|team|opp|opponent) ?#$/, ' no')
    .replace(/(game|bowler|player|team|week|lane|frame)(num|id|date)/, '$1 $2')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
}

export function columnsLike(words: readonly string[], patterns: readonly RegExp[]): number[] {
  const found = patterns.flatMap((pattern) =>
    words.flatMap((title, column) => (pattern.test(title) ? column : [])),
  );
  return [...new Set(found)];
}

export function columnsOf(words: readonly string[], role: Role): number[] {
  return columnsLike(words, TITLES[role]);
}
