import { explainLine, scoreLine } from '@games/fullhouse-dice';

console.log(scoreLine([3, 3, 3, 6, 6])); // 4
const [best] = explainLine([4, 2, 3]).combinations;
console.log(best?.name); // Straight of 3
