import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
} from "kysely";

export interface StatementResult {
  readonly rows: unknown[];
  readonly affected: number;
}

/**
 * Starts a statement that runs at every move. PostgreSQL then keeps its plan, which also saves a
 * round trip. The rest are planned for their values: a kept plan would suit few filters.
 */
export const planOnce = "/* plan once */";

/** All that Kysely needs of PostgreSQL or the embedded database. */
export interface SqlEngine {
  run(statement: string, parameters: readonly unknown[]): Promise<StatementResult>;
  close(): Promise<void>;
}

function connectionTo(engine: SqlEngine): DatabaseConnection {
  return {
    async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
      const { rows, affected } = await engine.run(query.sql, query.parameters);
      return { rows: rows as Row[], numAffectedRows: BigInt(affected) };
    },
    streamQuery(): never {
      throw new Error("Queries are not streamed: read in batches.");
    },
  };
}

/**
 * Transactions are for migrations alone, which have a session to themselves. Elsewhere statements
 * share sessions, and a write that must be whole is one statement.
 */
export function dialectOf(engine: SqlEngine, { transactions }: { transactions: boolean }): Dialect {
  const connection = connectionTo(engine);
  const control = async (statement: string): Promise<void> => {
    if (!transactions) throw new Error("Transactions are not offered: write in one statement.");
    await connection.executeQuery(CompiledQuery.raw(statement));
  };
  const driver: Driver = {
    init: async () => {},
    acquireConnection: async () => connection,
    releaseConnection: async () => {},
    beginTransaction: () => control("begin"),
    commitTransaction: () => control("commit"),
    rollbackTransaction: () => control("rollback"),
    destroy: async () => {},
  };
  return {
    createDriver: () => driver,
    createAdapter: () => new PostgresAdapter(),
    createIntrospector: (db) => new PostgresIntrospector(db),
    createQueryCompiler: () => new PostgresQueryCompiler(),
  };
}
