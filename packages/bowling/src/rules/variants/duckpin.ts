import { CANDLEPIN } from './candlepin';
import type { VariantRules } from './variant';

/** The pins and the ball differ from candlepin's, but the scoring does not. */
export const DUCKPIN: VariantRules = CANDLEPIN;
