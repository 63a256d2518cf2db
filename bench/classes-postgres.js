import { startPostgres } from '../tooling/programs/postgres.js';
import { verdict } from './report.js';
import { measureClasses } from './rooms/classes.js';

const SETUPS = {
  'one process': {},
  'two, each class on one': { processes: 2 },
  'two, each class on both, 10 classes': { processes: 2, isSplit: true, classes: 10 },
};

export async function run() {
  const database = await startPostgres();
  const results = {};
  try {
    for (const [name, setup] of Object.entries(SETUPS)) {
      const load = { classes: 25, size: 40, seconds: 10, databaseUrl: database.url };
      results[name] = await measureClasses({ ...load, ...setup });
    }
  } finally {
    await database.remove();
  }
  console.log("25 classes of 40. The CPU is the room servers', without PostgreSQL's.");
  console.table(results);
  for (const [name, result] of Object.entries(results)) {
    verdict(`${name}: a p99 under 100 ms`, result['p99 ms'] < 100);
  }
}
