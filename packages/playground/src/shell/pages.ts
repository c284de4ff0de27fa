import type { VNode } from 'preact';
import { Bowling } from '../bowling/page';
import { FullHouseDice } from '../fullhouse-dice/page';
import { Pick15 } from '../pick15/page';
import { Rpsls } from '../rpsls/page';

export interface GamePage {
  /** The route, and the library's name after `@games/`. */
  id: string;
  title: string;
  short: string;
  pitch: string;
  /** Three pieces for the lid of its box. */
  pieces: string[];
  Page(): VNode;
}

export const PAGES: GamePage[] = [
  {
    id: 'bowling',
    title: 'Bowling',
    short: 'Bowling',
    pitch: 'You bowl. The sheet does the sums.',
    pieces: ['X', '7', '/'],
    Page: Bowling,
  },
  {
    id: 'pick15',
    title: 'Pick15',
    short: 'Pick15',
    pitch: 'Three numbers that make fifteen.',
    pieces: ['4', '5', '6'],
    Page: Pick15,
  },
  {
    id: 'fullhouse-dice',
    title: 'Full House Dice',
    short: 'Dice',
    pitch: 'Two dice a round, ten lines to fill.',
    pieces: ['3', '3', '6'],
    Page: FullHouseDice,
  },
  {
    id: 'rpsls',
    title: 'Rock Paper Scissors Lizard Spock',
    short: 'RPSLS',
    pitch: 'Five weapons, five rounds.',
    pieces: ['✂️', '🦎', '🖖'],
    Page: Rpsls,
  },
];
