import { checkKnown, type Fields, type List, under } from '@games/core';
import { checkName, checkPlayers } from '../input/bowlers';
import { checkHandicap } from '../input/figures';
import type { Roll } from '../rules/ball';
import { refuseMove } from './refusals';
import { replaceFrame, replaceRolls } from './replace';
import { type Bowler, checkSeat, type Lane, newBowler } from './turns';

// Keeps the longest game that can be built under the size that restore takes.
const MAX_EDITS = 1000;

/** An entry in the history that is neither a ball nor a resignation. */
export type Edit =
  | {
      readonly edit: 'frame';
      readonly player: number;
      readonly frame: number;
      readonly rolls: Roll[] | List<Roll>;
    }
  | { readonly edit: 'rolls'; readonly player: number; readonly rolls: Roll[] | List<Roll> }
  | { readonly edit: 'add'; readonly name: string }
  | { readonly edit: 'remove'; readonly player: number }
  | { readonly edit: 'rename'; readonly player: number; readonly name: string }
  | { readonly edit: 'handicap'; readonly player: number; readonly handicap: number };

export function editLane(lane: Lane, fields: Fields): Edit {
  const entry = makeEdit(lane, fields);
  checkKnown(fields, Object.keys(entry));
  return entry;
}

function makeEdit(lane: Lane, fields: Fields): Edit {
  const { rules, bowlers } = lane;
  const { edit } = fields;
  if (++lane.edits > MAX_EDITS) refuseMove('too-many-edits', { most: MAX_EDITS });
  if (edit === 'add') {
    const name = under(['name'], () => checkName(fields.name));
    bowlers.push(newBowler(name, rules));
    checkPlayers(bowlers);
    return { edit, name };
  }
  const player = checkSeat(lane, fields.player);
  const bowler = bowlers[player] as Bowler;
  switch (edit) {
    case 'remove':
      bowlers.splice(player, 1);
      checkPlayers(bowlers);
      return { edit, player };
    case 'rename':
      bowler.name = under(['name'], () => checkName(fields.name));
      return { edit, player, name: bowler.name };
    case 'handicap':
      bowler.handicap = under(['handicap'], () => checkHandicap(fields.handicap));
      return { edit, player, handicap: bowler.handicap };
    case 'frame':
      return { edit, player, ...replaceFrame(bowler, fields) };
    case 'rolls':
      return { edit, player, rolls: replaceRolls(bowler, fields) };
    default:
      return refuseMove('not-an-edit', { given: edit }, { path: ['edit'] });
  }
}
