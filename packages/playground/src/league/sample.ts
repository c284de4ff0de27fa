import text from '../../../bowling-files/sample/league.csv?raw';
import { handicap, points } from '../../../bowling-files/sample/rules.json';
import { NO_FIGURES } from './rules';
import { newlyOpened, type Opened } from './save';

const figures = Object.entries({ ...handicap, ...points }).map(([name, figure]) => [name, `${figure}`]);

export const SAMPLE: Opened = {
  ...newlyOpened('Sample league', [{ text }], null),
  figures: { ...NO_FIGURES, ...Object.fromEntries(figures) },
};
