// What people call their columns and their rows of totals. Within a role, the likeliest titles come first.
import type { Role } from '../layout';

const NUMBER = '( (no|nr|num|number|id))?';

function titles(...patterns: string[]): RegExp[] {
  return patterns.map((pattern) => new RegExp(`^(${pattern})$`));
}

export const NAME_PARTS = titles(
  '(first|given) ?name|vorname|prenom',
  '(last|family|sur) ?name|nachname|apellidos?',
);
export const PLAIN_SCORE = titles('((game|final|scratch) ?)?score', 'scratch', 'total( ?(score|pins))?');

/** The roles that a title alone gives. */
export const BY_TITLE = {
  date: titles(
    '((game|bowling|session) )?(date|datum|fecha)( (time|bowled|played))?',
    'datetime|timestamp|played (at|on)',
  ),
  week: titles(
    `(week|wk|night|session|woche|spieltag|semaine|journee|semana|jornada|giornata|vecka|omgang|viikko)${NUMBER}`,
  ),
  opponent: titles(
    'opponents?|opp|opposing team|opponent team|against|versus|vs|gegner|adversaire|rival',
    `(opponent|opp)${NUMBER}`,
  ),
  lane: titles(`(lanes?|starting lane|bahn|piste|pista|baan)${NUMBER}`),
  match: titles(`(match|pair)${NUMBER}`),
  enteringAverage: titles('(entering|entry|book|starting) (average|avg|ave)'),
  handicap: titles('handicap|handi|hdcp|hcp|hcap|hdc|hc'),
  statedHandicap: titles('stated handicap'),
  absent: titles('(is )?(absent|blind)|abwesend|ausente|ciego'),
  part: titles('part|half'),
  rollOff: titles('roll ?off'),
  makeUp: titles('make ?up'),
  matchSize: titles('match size'),
} satisfies Partial<Record<Role, RegExp[]>>;

export const TITLES = {
  name: [
    ...titles('(bowler|player)( ?name)?', 'name'),
    ...NAME_PARTS,
    ...titles(
      'full name|(bowler|player) s name|bowlers|players|who|person|member|participant|athlete|nick(name)?|user ?name',
      'spieler|joueur|jugador|giocatore|jogador|speler|spelare|naam|nom|nombre|nome|namn|navn|nimi',
    ),
  ],
  id: titles('(bowler|player|member|user|usbc|licen[cs]e) (no|nr|num|number|id)', 'id'),
  score: [...PLAIN_SCORE, ...titles('scores|scr|pins|pinfall|result|final|points')],
  // `game` and `line` are as often a game's number.
  game: titles('rolls|frames|notation|marks|balls|throws|score ?(sheet|card)', 'game|line'),
  total: titles('(scratch )?series( (total|score|scratch))?', '(scratch )?total( ?(score|pins))?'),
  team: titles('team( ?name)?|mannschaft|equipe|equipo|squadra|ploeg|lag|joukkue', `team${NUMBER}`),
  average: titles('average|avg|ave|schnitt|moyenne|promedio'),
  gameNumber: titles(`(game|gm|spiel|partie|partida|linea)${NUMBER}`, `round${NUMBER}`),
} satisfies Partial<Record<Role, RegExp[]>>;

export const GAME_COUNT = titles('games( (played|bowled))?|gms|gp');
export const FRAME_NUMBER = titles(`frame${NUMBER}`);
export const FILL_BALL = titles('(f|fr|frame)? ?1[12]|(bonus|fill|extra) (ball ?[12]?|[12])|fill');

// These two are tried on a title's stem, in which each number is a #.
export const GAME_STEMS = titles(
  '(game|gm|g|spiel|partie|juego)(no)?#(score|scratch|scr|pins)?|#(game|spiel|g)',
  '(score|scratch|scr|line)g?#',
);
export const FRAME_STEM = /^(f|fr|frame)?#(frame)?$/;

/** The words of titles over what only looks like scores, names and nights, and of headings over what is no games. */
export const NOT = {
  scores:
    /av(g|e|erage)|\b(high|low|best|max|min|sum|hi|hg|age|id|nr|rank|year|fee|paid|won|lost)\b|\bno$|h(andi|d?c)|lane|total|series/,
  names:
    /\b(league|season|event|tournament|location|venue|place|alley|cent(er|re)|house|lanes?|ball|oil|pattern|notes?|comments?|remarks?|type|format|day|weekday|month|time|result)\b/,
  nights: /birth|dob|born|joined|created|updated|\d/,
  games: /\b(baker|averages?|high|summary|totals|statistics|pivot)\b/i,
};
/** What spreadsheets write in the corner of a pivot table, and over its figures. */
export const PIVOT =
  /^(sum|average|count|max|min|suma|promedio|somme|summe) (of|-|de|von) |^(row labels|etiquet.*(fila|lignes)|zeilenbeschriftungen)$/i;
export const WITH_HANDICAP = /h[aá]nd[iy]cap|hdcp|hcp/i;
export const ROSTER = /\b(roster|bowlers|players|members|entering)\b/i;
/** A line of plain text such as `Lane 17`. Lane is a name too. */
export const REMARK = /^(week|lanes?|season|year|team) (\d\d?|\d{4})$/i;
export const BAKER = /^baker( (games?|format|style|match|set))? ?\d*$/i;

const SUMMARY_WORD =
  '(team|game|grand|league|scratch|mean|series|averages?|avg|handicap|hdcp|hcp|pins|pinfall|points|won|score|high|low|with|sum)';
/** The label of a row that is worked out from others. A bowler may be called Joe Average. */
export const SUMMARY = new RegExp(
  `^(?!(team|low|high|won|pins)$)${SUMMARY_WORD}( ${SUMMARY_WORD})*$|(^| )(sub)?totals?( |$)|^(summe|gesamt|baker games?( \\d+)?)$`,
);

/** Such a label too, where it cannot be a name, as Max and Low can. */
export const STATISTIC = /^(max(imum)?|min(imum)?|high(est)?|low(est)?|best|worst|median|std?\.? ?dev)\W*$/i;

const COUNTS = [
  'one|first|i|a',
  'two|second|ii|b',
  'three|third|iii|c',
  'four|fourth|iv|d',
  'five|fifth|v|e',
  'six|sixth|vi',
].map((words) => words.split('|'));

/** `GameNum`, `game_num` and `Game Num.` are one title. */
export function wordsIn(title: string): string {
  return title
    .slice(0, 200)
    .normalize('NFKD')
    .replace(/(?<=[a-z])\p{M}+/giu, '')
    .normalize()
    .replace(/(\p{Ll})(\p{Lu}\p{Ll}|ID)/gu, '$1 $2')
    .toLowerCase()
    .replace(/(?<=bowler|player|team|opp|opponent) ?#$/, ' no')
    .replace(/(game|bowler|player|team|week|lane|frame)(num|id|date)/, '$1 $2')
    .replace(/[^\p{L}\p{M}\d]+/gu, ' ')
    .trim();
}

/** `Game 2`, `game two` and `Game B` all have the stem `game#` and the number 2. */
export function stemOf(words: string): { stem: string; counts: number[] } {
  const numbered = words
    .replace(/(?<=\d)(st|nd|rd|th|er|re|e)\b/g, '')
    .replace(/[a-z]+(?![a-z]| ?\d)/g, (word) => {
      const count = COUNTS.findIndex((each) => each.includes(word)) + 1;
      return count && words.length > 1 ? ` ${count}` : word;
    });
  return {
    stem: numbered.replace(/\d+/g, '#').replaceAll(' ', ''),
    counts: (numbered.match(/\d+/g) ?? []).map(Number),
  };
}

export function isLike(words: string, ...patterns: readonly RegExp[][]): boolean {
  return patterns.flat().some((pattern) => pattern.test(words));
}
