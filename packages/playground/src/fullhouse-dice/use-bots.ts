import { defineWorker } from '../workers/use-answer';
import type { Tasks } from './bots.worker';
import BotsWorker from './bots.worker?worker';

export const useBots = defineWorker<Tasks>(BotsWorker);
