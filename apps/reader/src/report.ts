import type { BookReport, BuildReport, Message } from '@parlour/book-compiler';
import { printable } from './printable.ts';

const count = (number: number, noun: string): string =>
  `${number} ${noun}${number === 1 ? '' : 's'}`;

const say = ({ file, text }: Message): string => (file ? `${file}: ${text}` : text);

const warning = (message: Message): string => `  warning: ${say(message)}`;

function notesOn(book: BookReport): string[] {
  const size = `${count(book.chapters, 'chapter')}, ${count(book.pictures, 'picture')}`;
  const state = {
    built: size,
    unchanged: `${size}, unchanged`,
    kept: 'broken, so its last good build stays',
    broken: 'broken',
  }[book.status];
  return [
    `${book.title} (${book.path}): ${state}`,
    ...(book.error ? [] : book.enemies.map((enemy) => `  enemy: ${enemy}`)),
    ...(book.story && !book.error ? [`  story: ${book.story}`] : []),
    ...(book.error ? [] : (book.omitted ?? []).map((line) => `  left out: ${line}`)),
    ...book.warnings.map(warning),
  ];
}

/** The lines that end a build. A rebuild while serving leaves out the books that are unchanged. */
export function describeBuild(
  report: BuildReport,
  { seconds, out, isRebuild }: { seconds: number; out: string | null; isRebuild: boolean },
): { notes: string[]; errors: string[]; summary: string } {
  const { books, warnings, error } = report;
  const shown = books.filter(({ status }) => !isRebuild || status !== 'unchanged');
  const notes = [
    ...shown.flatMap(notesOn),
    ...(warnings.length > 0 ? ['Library:', ...warnings.map(warning)] : []),
  ];
  const broken = books.flatMap(({ path, error: cause }) => {
    // A zip, a Word file or an EPUB on a shelf has no folder: the file is the book.
    const isBook = cause?.file.replace(/\.(zip|docx|epub)$/i, '') === path.replace(/.*\//, '');
    const folder = isBook ? path.replace(/\/?[^/]+$/, '') : path;
    return cause ? { ...cause, file: [folder, cause.file].filter(Boolean).join('/') } : [];
  });
  const errors = [...broken, ...(error ? [error] : [])].map((each) => `error: ${say(each)}`);

  const total = books.reduce((sum, book) => sum + book.warnings.length, warnings.length);
  const built = `${broken.length > 0 ? `${books.length - broken.length} of ` : ''}${count(books.length, 'book')}`;
  const summary = error
    ? 'The build failed, and nothing was changed.'
    : `Built ${built}${out ? ` into ${out}` : ''} in ${seconds.toFixed(1)} s${total > 0 ? `, with ${count(total, 'warning')}` : ''}.`;
  return {
    notes: notes.map(printable),
    errors: errors.map(printable),
    summary: printable(summary),
  };
}
