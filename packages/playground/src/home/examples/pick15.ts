import { newGame, play, status } from '@games/pick15';

const game = [4, 9, 5, 1, 6].reduce(play, newGame());
console.log(status(game).over); // true
console.log(status(game).winner); // red
