import { isRulesError, parse, type Roll, type ScoreOptions } from '@games/bowling';

export const TEN_DOUBT =
  '10 is read as one pin and a miss. If it is a strike, give --ten strike; --ten one-miss silences this';

/** Whether a text with no X would be another game if its 10s were strikes. */
export function isTenInDoubt(text: string, rolls: readonly Roll[], options: ScoreOptions): boolean {
  if (/[x×]/i.test(text)) return false;
  try {
    return parse(text, { ...options, ten: 'strike' }).length !== rolls.length;
  } catch (error) {
    if (isRulesError(error)) return false;
    throw error;
  }
}
