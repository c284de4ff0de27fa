import type { Weapon } from '@games/rpsls';

export const EMOJI: Record<Weapon, string> = {
  rock: '🪨',
  paper: '📄',
  scissors: '✂️',
  lizard: '🦎',
  spock: '🖖',
};
