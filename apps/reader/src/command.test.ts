import { expect, test } from 'vitest';
import { readCommand } from './command.ts';

const read = (line) => readCommand(line.split(' ').filter(Boolean));

test.each([
  ['', { name: 'help' }],
  ['build -h', { name: 'help' }],
  ['-v', { name: 'version' }],
  ['init', { name: 'init', folder: '.' }],
  ['build', { name: 'build', books: 'books', out: 'site' }],
  ['--out x build y --base=/z/', { name: 'build', books: 'y', out: 'x', base: '/z/' }],
  ['dev', { name: 'dev', books: 'books', port: 4321, host: '127.0.0.1' }],
])('"%s" is read', (line, command) => expect(read(line)).toEqual(command));

test.each([
  ['serve', 'no command "serve"'],
  ['--out x', 'Give a command'],
  ['build --output x', 'no option --output'],
  ['build --port 1', 'no option --port'],
  ['build --out', '--out needs a value'],
  ['build --out --base /x/', '--out needs a value'],
  ['build My Books', '"Books" is too many'],
  ['dev --port 70000', 'from 0 to 65535'],
])('"%s" is refused', (line, message) => expect(() => read(line)).toThrow(message));
