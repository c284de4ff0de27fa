import ts from 'typescript';
import { expect, test } from 'vitest';
import { examplesIn, fileOf, PAGES } from './testing/examples';

const IMPORTS = `
import { guard, toBoardgame, type View } from '@games/boardgame-io';
import * as bowling from '@games/bowling';
import * as pick15 from '@games/pick15';
import type { Game } from 'boardgame.io';
import { Client } from 'boardgame.io/client';
import { Server } from 'boardgame.io/server';
`;

const TYPED = `${IMPORTS}
const game: Game<View<pick15.Move, pick15.Status>> = toBoardgame(pick15, { first: 'blue' });
const lane: Game<View<number | 'F', bowling.Status>> = toBoardgame(bowling);
guard(Server({ games: [game, lane] }), { maxMatches: 5 }).router;
const G = Client({ game }).getState()?.G;
const cell: number | undefined = G?.legalMoves[0]?.cell;
const reason: string | undefined = G?.refusal?.details.reason;
const inferred: number | undefined = Client({ game: toBoardgame(pick15) }).getState()?.G.legalMoves[0]?.cell;
const anyGame = (rules: pick15.Library) => toBoardgame(rules);
// @ts-expect-error A move is not of any type at all.
Client({ game: toBoardgame(pick15) }).getState()?.G.legalMoves.includes('5');
`;

test("the docs' examples and a typed program compile, under noUncheckedIndexedAccess", () => {
  const examples = PAGES.flatMap(examplesIn);
  expect(examples).not.toEqual([]);
  const files = [...examples, TYPED].map(fileOf);
  const options = {
    strict: true,
    noUncheckedIndexedAccess: true,
    skipLibCheck: true,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    types: ['node'],
  };
  const faults = ts.getPreEmitDiagnostics(ts.createProgram(files, options));
  expect(ts.formatDiagnostics(faults, ts.createCompilerHost(options))).toBe('');
});
