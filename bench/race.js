import { round, verdict } from './report.js';
import { measureClasses } from './rooms/classes.js';

export async function run() {
  // The same moves a second, so that both share their syncs alike.
  const small = await measureClasses({ classes: 50, size: 4 });
  const large = await measureClasses({ classes: 5, size: 40 });
  console.table({ '50 races of 4': small, '5 races of 40': large });
  for (const cost of ['CPU µs/move', 'bytes/move']) {
    const growth = large[cost] / small[cost];
    verdict(`from 4 seats to 40, ${cost} grows at most three times: ${round(growth)}`, growth <= 3);
  }
}
