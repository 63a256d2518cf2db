import { run } from '../programs/run.js';

// Turbo reads this only from the environment, which an npm script cannot set on every system.
run('turbo', process.argv.slice(2), { TURBO_TELEMETRY_DISABLED: '1' });
