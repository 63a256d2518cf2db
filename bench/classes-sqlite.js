import { verdict } from './report.js';
import { measureClasses } from './rooms/classes.js';

export async function run() {
  const result = await measureClasses({ classes: 25, size: 40, seconds: 20 });
  console.table({ 'SQLite, 25 classes of 40': result });
  verdict('one process holds 25 classes of 40 with a p99 under 100 ms', result['p99 ms'] < 100);
}
