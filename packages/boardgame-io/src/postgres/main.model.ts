// The program of one server process. Its arguments are its name and the database's address.
import { randomUUID } from 'node:crypto';
import { guard } from '@games/boardgame-io';
import { PostgresStore } from 'bgio-postgres';
import { Server } from 'boardgame.io/server';
import { GAMES } from './games.model';

const [name, database = ''] = process.argv.slice(2);
const server = guard(
  Server({
    games: Object.values(GAMES).map(({ game }) => game),
    origins: [],
    db: new PostgresStore(database, { logging: false }),
    uuid: () => `${name}.${randomUUID()}`,
  }),
);
const { appServer } = await server.run({ port: { host: '127.0.0.1', port: 0 } } as never);
process.send?.(appServer.address());
process.on('disconnect', () => process.exit());
