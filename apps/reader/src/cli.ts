#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { HELP, readCommand, UsageError, type Command } from './command.ts';
import { printable } from './printable.ts';

const version = (): string =>
  JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).version;

/** Each command loads only what it needs, since an unchanged library builds in a blink. */
async function run(command: Command): Promise<void> {
  switch (command.name) {
    case 'help':
      return console.log(HELP);
    case 'version':
      return console.log(version());
    case 'init':
      return command.githubPages
        ? (await import('./github-pages.ts')).initWithWorkflow(command.folder, version())
        : (await import('./init.ts')).init(command.folder);
    case 'dev':
      return (await import('./dev.ts')).dev(command);
    case 'build': {
      const { build } = await import('./build.ts');
      const pack = command.zip && (await import('./zip.ts')).packer(command.zip, command);
      const { ok, error } = await build(command);
      if (pack && !error) {
        await pack();
      }
      process.exitCode = ok ? 0 : 1;
    }
  }
}

// A reader of the output, such as `head`, may leave before the build is over.
process.stdout.on('error', () => {});

try {
  await run(readCommand(process.argv.slice(2)));
} catch (error) {
  console.error(`parlour-books: ${printable((error as Error).message)}`);
  if (error instanceof UsageError) {
    console.error('See parlour-books --help.');
  }
  process.exit(error instanceof UsageError ? 2 : 1);
}
