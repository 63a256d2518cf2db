#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { serve } from './serve.ts';
import { HELP, readSettings } from './settings.ts';

try {
  const settings = readSettings(process.argv.slice(2), process.env);
  if (settings === 'help') {
    console.log(HELP);
  } else if (settings === 'version') {
    console.log(
      JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).version,
    );
  } else {
    await serve(settings);
  }
} catch (error) {
  console.error(`parlour-server: ${(error as Error).message}\nSee parlour-server --help.`);
  process.exit(1);
}
