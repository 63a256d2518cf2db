import { run } from '../programs/run.js';
import { ensureWebKit } from '../programs/webkit.js';

if (ensureWebKit()) {
  run('playwright', ['test', '--config', 'e2e/webkit', ...process.argv.slice(2)]);
}
