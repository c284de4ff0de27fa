import { BUDGETS, bundle } from './bundles';

const rows = [];
for (const { library, imports, bytes: budget } of BUDGETS) {
  rows.push({
    from: `@games/${library}`,
    imports,
    bytes: (await bundle(`@games/${library}`, imports)).bytes,
    budget,
  });
}
for (const entry of ['pick15/bots', 'fullhouse-dice/bots', 'rpsls/bots']) {
  const from = `@games/${entry}`;
  rows.push({ from, imports: '*', bytes: (await bundle(from, '*')).bytes });
}
const peer = 'boardgame.io/client';
rows.push({ from: peer, imports: 'Client', bytes: (await bundle(peer, 'Client')).bytes });
console.log('Minified and gzipped, dependencies included');
console.table(rows);
