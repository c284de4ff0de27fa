import { analyze } from '@games/pick15/bots';
import { answer } from '../workers/answer';

answer(analyze);
