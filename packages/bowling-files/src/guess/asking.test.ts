import { readFileSync } from 'node:fs';
import { refusalOf } from '@games/core';
import { expect, test } from 'vitest';
import { readScores as read, readLeague } from '../index';
import { totals } from '../testing/files';

const questionOf = (source, options = {}) => refusalOf(() => read(source, options));
const tab = (name, text) => ({ name, rows: text.split('\n').map((row) => row.split(',')) });
const TWO = { Ann: [150, 160], Bo: [120, 130] };

test.each([
  ['Nimi;Tulos\nAnn;150', { Ann: [150] }],
  ['Chi;Andata;Ritorno;Somma\nAnn;150;160;310\nBo;120;130;250', TWO],
  ['Chi;Andata;Ritorno;Total\nAnn;50;60;110\nBo;70;80;150', { Ann: [50, 60], Bo: [70, 80] }],
  ['Name,Avg,Hin,Rück,Total\nAnn,155,150,160,310\nVacant,,,,\nBo,125,120,130,250', TWO],
  ['Name,Runde,Runde\nAnn,150,160\nBo,120,130', TWO],
  ['Player,F1,F2,F3,F4,F5,F6,F7,F8,F9,F10\nAnn,20,39,48,66,74,84,90,120,148,167', { Ann: [167] }],
])('it asks about %j, and its suggestion reads it', (file, games) => {
  const { code, line, suggestion } = questionOf(file);
  expect([code, line, totals(read(file, { columns: suggestion }))]).toEqual(['unknown-columns', 1, games]);
});

test('a suggestion keeps what was chosen', () => {
  const { suggestion } = questionOf('Wer;Wo;Hin\nAnn;Ulm;150', { columns: { name: 'Wo' } });
  expect(suggestion).toEqual({ name: ['Wo'], score: ['Hin'] });
});

test.each([
  'Name,Total,Average\nAnn,513,171\nBo,500,166.6666667',
  'Name,Games,Total,Media\nAnn,3,513,171\nBo,3,480,160',
  'Name,Frame,Running\nAnn,3,57\nAnn,4,76',
  'Date,Ann,Bo\n2027-01-07,150,160',
])('for %j there is nothing to suggest', (file) => {
  expect(questionOf(file).code).toBe('unknown-columns');
  expect(questionOf(file)).not.toHaveProperty('suggestion');
});

test('the sample league reads the same under Spanish titles', () => {
  const text = readFileSync(new URL('../../sample/league.csv', import.meta.url), 'utf8');
  const spanish = text.replace(/.*/, 'Fecha,Equipo,Rival,Jugador,Primera,Segunda,Tercera');
  const { line, suggestion } = questionOf(spanish);
  expect([line, readLeague(spanish, { columns: suggestion }).season]).toEqual([1, readLeague(text).season]);
});

const PIVOTS = [
  'Row Labels,Sum of Game 1,Sum of Game 2,Grand Total\nAnn,151,161,312',
  'Sum of Score,Column Labels\nName,1,2,Grand Total\nAnn,151,161,312',
  'Sum of Score\nName,Total\nAnn,290',
  'Name,Autumn,Spring\nAnn,151,161',
].map((text) => tab('Sheet2', text));

test.each(PIVOTS)('a tab in doubt neither joins nor displaces one of games: %#', (pivot) => {
  for (const header of ['Name,Game 1,Game 2', 'Keilaaja,Sarja 1,Sarja 2'])
    expect(totals(read([pivot, tab('Scores', `${header}\nAnn,150,160\nBo,120,130`)]))).toEqual(TWO);
});

test.each(PIVOTS.slice(0, 3))(
  'a pivot table does not stand in for a tab that needs asking about: %#',
  (pivot) => {
    const source = [pivot, tab('Scores', 'Name,Hin,Rück\nAnn,150,160\nBo,120,130')];
    expect(totals(read(source, { columns: questionOf(source).suggestion }))).toEqual(TWO);
  },
);

test('a suggestion for one file leaves another as it reads', () => {
  const source = [{ text: 'Name,Score\nAnn,150\nAnn,160' }, { text: 'Wer,Hin,Rück\nBo,120,130' }];
  expect(totals(read(source, { columns: questionOf(source).suggestion }))).toEqual(TWO);
});
