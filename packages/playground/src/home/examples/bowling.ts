import { parse, score, scorecard } from '@games/bowling';

const rolls = parse('X 7/ 9-');
console.log(score(rolls)); // 48
console.log(scorecard(rolls).maxPossible); // 258
