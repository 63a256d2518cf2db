/** Runs one statement, durably, with parameters from `$1`. */
export type Sql = <Row>(statement: string, ...values: (string | number)[]) => Promise<Row[]>;

interface WorkRow {
  child: string;
  name: string;
  /** These two are `null` for a child who has handed nothing in. */
  round: number | null;
  json: string | null;
}

/** Homework's tables, in SQL that both stores speak. Each change is one statement. */
export class HomeworkTables {
  private readonly homework: string;
  private readonly children: string;
  private readonly handIns: string;

  /** `erase` is `sql` for a statement that deletes what children gave. */
  constructor(
    prefix: string,
    private readonly sql: Sql,
    private readonly erase: Sql = sql,
  ) {
    this.homework = `${prefix}homework`;
    this.children = `${prefix}homework_children`;
    this.handIns = `${prefix}hand_ins`;
  }

  async add(id: string, secretHash: string, deleteAt: number, json: string): Promise<void> {
    await this.sql(
      `INSERT INTO ${this.homework} VALUES ($1, $2, $3, $4) RETURNING id`,
      id,
      secretHash,
      deleteAt,
      json,
    );
  }

  async find(column: 'id' | 'secret_hash', value: string): Promise<string | null> {
    const [row] = await this.sql<{ json: string }>(
      `SELECT json FROM ${this.homework} WHERE ${column} = $1 AND delete_at > $2`,
      value,
      Date.now(),
    );
    return row?.json ?? null;
  }

  /** Does nothing if the child is there already, or if there are `most`. */
  async addChild(homework: string, child: string, name: string, most: number): Promise<void> {
    await this.sql(
      `INSERT INTO ${this.children}
       SELECT id, $2, $3, (SELECT count(*) FROM ${this.children} WHERE homework = $1) FROM ${this.homework}
       WHERE id = $1 AND (SELECT count(*) FROM ${this.children} WHERE homework = $1) < $4
       ON CONFLICT DO NOTHING RETURNING child`,
      ...[homework, child, name, most],
    );
  }

  async child(
    homework: string,
    child: string,
  ): Promise<{ name: string; handedIn: number[] } | null> {
    const rows = await this.sql<Pick<WorkRow, 'name' | 'round'>>(
      `SELECT name, round FROM ${this.children} LEFT JOIN ${this.handIns} USING (homework, child)
       WHERE homework = $1 AND child = $2 ORDER BY round`,
      homework,
      child,
    );
    return rows[0]
      ? { name: rows[0].name, handedIn: rows.flatMap(({ round }) => round ?? []) }
      : null;
  }

  /** `false` if that round was there already. */
  async handIn(homework: string, child: string, round: number, json: string): Promise<boolean> {
    const added = await this.sql(
      `INSERT INTO ${this.handIns} VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING RETURNING round`,
      ...[homework, child, round, json],
    );
    return added.length === 1;
  }

  /** In the order in which the children began. */
  work(homework: string): Promise<WorkRow[]> {
    return this.sql(
      `SELECT child, name, round, json FROM ${this.children} LEFT JOIN ${this.handIns} USING (homework, child)
       WHERE homework = $1 ORDER BY place, child, round`,
      homework,
    );
  }

  async remove(id: string): Promise<void> {
    await this.erase(`DELETE FROM ${this.homework} WHERE id = $1 RETURNING id`, id);
  }

  async expire(now: number): Promise<void> {
    await this.erase(`DELETE FROM ${this.homework} WHERE delete_at <= $1 RETURNING id`, now);
  }
}
