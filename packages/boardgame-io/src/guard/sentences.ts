// Why a message is dropped.
import { type Given, type Refuse, refusals } from '@games/core';

interface Most {
  most: number;
}

const SENTENCES = {
  'bad-message': {
    'bad-part': ({ given, expected }: Given & { expected: string }) => `${given} is not ${expected}`,
    'not-json': (_: object) => 'A message must be JSON',
  },
  'too-large': {
    'message-too-long': ({ most }: Most) => `A message can have ${most} characters at most`,
    'message-too-deep': ({ most }: Most) => `A message can nest ${most} deep at most`,
  },
  'too-fast': {
    'too-many-messages': ({ most }: Most) => `A connection can have ${most} messages waiting`,
    'too-many-sockets': (_: object) => 'A connection can have one socket for each game',
  },
  'not-seated': {
    'wrong-credentials': ({ given }: Given) => `Those are not the credentials of seat ${given}`,
    'empty-seat': ({ given }: Given) => `Nobody has joined seat ${given}`,
  },
  'no-match': { 'no-match': ({ given }: Given) => `There is no match ${given}` },
  'wrong-game': {
    'wrong-game': ({ given, game }: Given & { game: string }) => `${given} is a match of ${game}`,
  },
  'wrong-origin': {
    'wrong-origin': ({ given }: Given) => `The origin ${given} is not among the server's origins`,
  },
};

export const refuse: Refuse<typeof SENTENCES> = /* @__PURE__ */ refusals(SENTENCES);
