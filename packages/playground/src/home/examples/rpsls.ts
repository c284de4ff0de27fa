import { beats, explain } from '@games/rpsls';

console.log(beats('lizard', 'spock')); // true
const sentence = explain('spock', 'paper');
console.log(sentence); // Paper disproves Spock
