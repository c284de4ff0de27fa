// Wherever a result is the natural argument of another function and compiles there, it works.
import { refusal } from '@games/core/testing';
import { describe, expect, test } from 'vitest';
import * as b from './index';
import { positionRound, roundRobin, spreadLanes, standings } from './league';

describe.each(b.VARIANTS)('in %s', (variant) => {
  const start = b.newGame({ variant, players: ['Ann', 'Bo'], handicaps: [20, 0] });
  const game = b.playFor(b.playFor(start, 0, 5), 1, { standing: [] });
  const [ann, bo] = b.status(game).players;
  const { next, frames, total } = ann.scorecard;

  test("a lane's bowler, and what setBall makes of one, is a game for every function", () => {
    for (const bowled of [ann, b.setBall(ann, { frame: 1, ball: 1, roll: 5 })]) {
      expect(b.scorecard(bowled)).toEqual(ann.scorecard);
      expect(b.checkSheet(bowled)).toEqual([]);
      expect(b.parse(b.format(bowled), { variant })).toEqual([5]);
      expect(b.parse('-', { before: bowled })).toEqual([b.parseRoll('-', bowled)]);
      expect(b.stats([bowled]).unfinished).toBe(1);
      expect(b.racks(bowled)).toHaveLength(1);
      expect(b.neededFor(bowled, 10)).not.toBeNull();
      expect(b.status(b.setRolls(game, { player: 1, rolls: bowled })).players[1].rolls).toEqual([5]);
      const nights = [{ matches: [[{ team: 'Owls', lineup: [{ name: 'Ann', scores: [bowled] }] }]] }];
      expect(standings({ rules: { variant }, nights }).nights[0].matches[0][0].scores).toEqual([total]);
    }
    expect(b.renderSheet([ann, bo])).toContain('Bo');
  });

  test("a scorecard's next is a box, also when there is none", () => {
    expect(b.legalRolls(ann, { at: next })).toEqual(b.legalRolls(ann));
    expect(b.standingPins(ann, { at: next })).toEqual(b.standingPins(ann));
    for (const roll of b.legalRolls(ann))
      expect(b.setBall(ann, { ...next, roll }).rolls).toEqual([[5, roll]]);
    const over = { variant, rolls: Array(frames[0].boxes * 10).fill(0) };
    expect(b.legalRolls(over, { at: b.scorecard(over).next })).toEqual([]);
  });

  test("a frame's rolls and marks go back in", () => {
    expect(b.score({ variant, rolls: frames.map(({ rolls }) => rolls) })).toBe(total);
    expect(b.setBall({ variant, rolls: [] }, { frame: 1, ball: 1, mark: frames[0].marks[0] }).rolls).toEqual([
      [5],
    ]);
    expect(b.status(b.setFrame(start, { player: 0, frame: 1, rolls: frames[0].rolls })).players[0]).toEqual(
      ann,
    );
  });

  test('the whole lane is refused with the way to a game', () => {
    for (const lane of [game, b.status(game)])
      for (const call of [b.score, b.scorecard, b.format, (each) => b.stats([each])])
        expect(refusal(() => call(lane)).message).toContain('status(game).players');
  });
});

test("a league's table makes a schedule, and its handicap rule a handicap", () => {
  const handicap = { basis: 220, percent: 90, per: 'bowler' };
  const bowlers = [{ name: 'Ann', enteringAverage: 150 }];
  const table = standings({
    rules: { handicap },
    teams: [{ name: 'Owls' }, { name: 'Pins' }],
    bowlers,
    nights: [],
  });
  expect(spreadLanes([...roundRobin(table.teams), positionRound(table.teams)])).toHaveLength(2);
  expect(b.handicap(table.bowlers[0].average, handicap)).toBe(table.bowlers[0].handicap);
});
