import type { SeasonProblem } from '@games/bowling/league';

/** A problem in a secretary's words. It stands at its cell, so it need not say where it is. */
export function wordsFor({ details, message, path, game }: SeasonProblem): string {
  switch (details.reason) {
    case 'out-of-range':
      return details.given.includes('%')
        ? 'This cannot be a percentage. Type a whole number.'
        : `Type a whole number from ${details.least} to ${details.most}.`;
    case 'not-points':
      return `Type whole or half points, from 0 to ${details.most}.`;
    case 'not-a-percent':
      return 'Type a percentage from 1 to 100, such as 90.';
    case 'team-basis':
      return "That is a team's basis. Lower it, or work the handicap from the team's average.";
    case 'not-a-league-game':
      return 'Type a score, a for absent, v for vacant, or i and a score for injured.';
    case 'no-average':
      return `An ${details.kind} bowler needs an average. Type one here, or an entering average under Teams.`;
    case 'empty-side':
      return 'This team has no scores. Add its line-up, or tick Forfeit.';
    case 'nameless-place':
      return 'Type the name of the bowler.';
    case 'vacancy-score-needed':
      return 'Say under Rules what a vacancy scores.';
    case 'team-handicap-needed':
      return "Type the team's handicap for a game.";
    case 'points-need-lineup':
      return "The rules give points to bowlers, so the team's totals are not enough.";
    case 'bowler-bowls-twice':
      return `This bowler already bowls for ${details.otherTeam} that night.`;
    case 'places-missing':
      return `Game ${game} has ${details.found} of ${details.places} places filled. Add a vacancy, or a bowler.`;
    case 'similar-names':
      return `There is already “${details.otherName}”. Spell the two alike, or further apart.`;
    case 'bowler-listed-twice':
    case 'team-listed-twice':
      return `This name is listed twice. Undo, or remove one if they are the same ${path[0] === 'teams' ? 'team' : 'bowler'}.`;
    default:
      return `${message}.`;
  }
}
