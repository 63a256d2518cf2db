import { parseArgs } from 'node:util';

export const HELP = `Turns Word, Google Docs, Markdown, EPUB and HTML manuscripts into a library site of interactive books.

Usage:
  parlour-books init [folder]    Start a library in folder/books, with one short book
  parlour-books dev [books]      Serve the library, and rebuild it when a file changes
  parlour-books build [books]    Write the site, ready for any static host

[books] is the library's folder, or one book's folder or file. It is ./books unless given.

Options for init:
  --github-pages    Also write a workflow that publishes the library on GitHub Pages

Options for build:
  --out <folder>    Where to write: a new or empty folder, or an earlier site (./site)
  --base <path>     Where the site will be served, such as /library/. Adds a 404 page
  --url <address>   The site's whole address. Adds link previews' pictures and a sitemap
  --zip <file>      Also pack the site into this zip, for upload

Options for dev:
  --port <number>   Port to listen on; 0 picks a free one (4321)
  --host <address>  Address to listen on; 0.0.0.0 lets your phone in (127.0.0.1)

  -h, --help        Show this
  -v, --version     Show the version

Exit status: 0 if every book was built, 1 if not, 2 for a mistake in the command.`;

export type Command =
  | { name: 'help' | 'version' }
  | { name: 'init'; folder: string; githubPages?: boolean }
  | { name: 'build'; books: string; out: string; base?: string; url?: string; zip?: string }
  | { name: 'dev'; books: string; port: number; host: string };

export class UsageError extends Error {}

const OPTIONS_OF = {
  init: ['github-pages'],
  build: ['out', 'base', 'url', 'zip'],
  dev: ['port', 'host'],
};

const isCommand = (name: string): name is keyof typeof OPTIONS_OF =>
  Object.hasOwn(OPTIONS_OF, name);

function readPort(typed: string): number {
  if (!/^\d{1,5}$/.test(typed) || Number(typed) > 65535) {
    throw new UsageError(`--port takes a number from 0 to 65535, not "${typed}".`);
  }
  return Number(typed);
}

export function readCommand(args: string[]): Command {
  const text = { type: 'string' } as const;
  const { tokens, positionals, values } = parseArgs({
    args,
    options: {
      out: { ...text, short: 'o' },
      base: text,
      url: text,
      zip: text,
      'github-pages': { type: 'boolean' },
      port: text,
      host: text,
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
    },
    // The checks below word their complaints for authors.
    strict: false,
    tokens: true,
  });
  const [name = 'help', folder, extra] = positionals;
  if (values.help || values.version || (name === 'help' && !args[0]?.startsWith('-'))) {
    return { name: values.version ? 'version' : 'help' };
  }
  if (!isCommand(name)) {
    const problem = positionals.length > 0 ? `There is no command "${name}".` : 'Give a command.';
    throw new UsageError(`${problem} The commands are init, dev and build.`);
  }
  const allowed: string[] = OPTIONS_OF[name];
  const given: Record<string, string> = {};
  for (const token of tokens.filter((each) => each.kind === 'option')) {
    if (!allowed.includes(token.name)) {
      throw new UsageError(`${name} has no option ${token.rawName}.`);
    }
    if (token.name === 'github-pages') {
      if (token.value !== undefined) {
        throw new UsageError(`${token.rawName} takes no value.`);
      }
      continue;
    }
    if (!token.value || (!token.inlineValue && token.value.startsWith('--'))) {
      throw new UsageError(`${token.rawName} needs a value.`);
    }
    given[token.name] = token.value;
  }
  if (extra !== undefined) {
    const hint = name === 'build' ? ', and the site’s after --out' : '';
    throw new UsageError(
      `${name} takes one folder, so "${extra}" is too many. Put a name with spaces in quotes${hint}.`,
    );
  }
  if (folder === '') {
    throw new UsageError('The folder’s name is empty.');
  }
  const { out = 'site', base, url, zip, port = '4321', host = '127.0.0.1' } = given;
  const books = folder ?? 'books';
  switch (name) {
    case 'init':
      return {
        name,
        folder: folder ?? '.',
        githubPages: values['github-pages'] === true || undefined,
      };
    case 'build':
      return { name, books, out, base, url, zip };
    case 'dev':
      return { name, books, port: readPort(port), host };
  }
}
