import { bowlingRaces } from './speed/bowling';
import { diceRaces } from './speed/dice';
import { pick15Races } from './speed/pick15';
import { race } from './speed/race';
import { rpslsRaces } from './speed/rpsls';

const RACES = { bowling: bowlingRaces, pick15: pick15Races, 'fullhouse-dice': diceRaces, rpsls: rpslsRaces };

const [only] = process.argv.slice(2);
console.table(
  Object.entries(RACES).flatMap(([library, races]) =>
    only && only !== library ? [] : Array.from(races(), race),
  ),
);
