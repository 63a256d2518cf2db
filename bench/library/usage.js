// Loaded before a command, to tell the benchmark what the command used.
import { existsSync, readFileSync, writeSync } from 'node:fs';

process.on('exit', () => {
  const usage = process.resourceUsage();
  // On Linux, maxRSS begins at the parent's size.
  const status = existsSync('/proc/self/status') ? readFileSync('/proc/self/status', 'utf8') : '';
  const maxRSS = Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? usage.maxRSS);
  writeSync(3, JSON.stringify({ ...usage, maxRSS }));
});
