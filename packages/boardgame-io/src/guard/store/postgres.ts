// bgio-postgres's own table, where a move takes one statement. A row's `xmin` is the transaction that last
// wrote it, so it serves as a version with no change to the table.
import type { Metadata, Storage } from '../internals';
import type { Match, Store } from './store';

interface Sequelize {
  readonly models: {
    readonly Match?: { getTableName(): unknown; getAttributes(): Record<string, { field: string }> };
  };
  readonly options: { readonly dialectOptions?: { readonly prependSearchPath?: boolean } };
  getDialect(): string;
  getQueryInterface(): { readonly queryGenerator: { quoteTable(name: unknown): string } };
  query<Row>(sql: string, options: object): Promise<Row[]>;
}

type Row = Match & Omit<Metadata, 'createdAt' | 'updatedAt'> & { createdAt: Date; updatedAt: Date };

const COLUMNS = `xmin AS version, state, "gameName", players, "setupData", gameover,
  "nextRoomID" AS "nextMatchID", unlisted, "createdAt", "updatedAt"`;

const json = (value: unknown): string | null =>
  value === undefined || value === null ? null : JSON.stringify(value);

/** A quicker and safer way into a `PostgresStore`, unless a subclass or an option has it store things differently. */
export function postgresStore(db: Storage): Store | undefined {
  if (!Object.hasOwn(Object.getPrototypeOf(db), 'sequelize')) return undefined;
  const { sequelize } = db as unknown as { sequelize: Sequelize };
  const model = sequelize.models.Match;
  if (!model || sequelize.getDialect() !== 'postgres' || sequelize.options.dialectOptions?.prependSearchPath)
    return undefined;
  const columns = Object.entries(model.getAttributes());
  if (columns.some(([name, { field }]) => field !== name || name === 'deletedAt')) return undefined;
  const table = sequelize.getQueryInterface().queryGenerator.quoteTable(model.getTableName());
  // A replica could be behind.
  const query = <Found>(sql: string, ...bind: unknown[]): Promise<Found[]> =>
    sequelize.query(sql, { bind, type: 'SELECT', raw: true, useMaster: true });

  return {
    async read(id, whole): Promise<Match> {
      const more = whole ? ', log, "initialState"' : '';
      const [row] = await query<Row>(`SELECT ${COLUMNS}${more} FROM ${table} WHERE id = $1`, id);
      if (!row) return {};
      const { version, state, log, initialState, createdAt, updatedAt, ...rest } = row;
      const metadata = { ...rest, createdAt: createdAt.getTime(), updatedAt: updatedAt.getTime() };
      return { version, state, log, initialState, metadata };
    },

    async write(id, read, { state, entries = [], metadata = read.metadata }): ReturnType<Store['write']> {
      const { players, gameover, nextMatchID = null } = metadata as Metadata;
      const [written = false] = await query<Match>(
        `UPDATE ${table} SET state = COALESCE($3::json, state), log = (log::jsonb || $4::jsonb)::json,
          players = $5, gameover = $6, "nextRoomID" = $7, "updatedAt" = now()
          WHERE id = $1 AND xmin = $2 RETURNING xmin AS version`,
        ...[id, read.version, json(state), json(entries), json(players), json(gameover), nextMatchID],
      );
      return written;
    },

    async movedOn(ids, versions): Promise<string[]> {
      const rows = await query<{ id: string }>(
        `SELECT id FROM ${table} AS stored JOIN unnest($1::text[], $2::text[]) AS known (id, version) USING (id)
          WHERE stored.xmin::text IS DISTINCT FROM known.version`,
        ids,
        versions,
      );
      return rows.map(({ id }) => id);
    },
  };
}
