/** Something that an author should know or mend. */
export interface Message {
  /** Relative to the book's folder, or to the library for a shelf. Empty for the folder itself. */
  file: string;
  text: string;
}

export type Warn = (file: string, text: string) => void;

/** Stops a book, or the whole build, for a cause that the author can mend. */
export class Fault extends Error {
  constructor(
    readonly file: string,
    message: string,
  ) {
    super(message);
  }
}

/** Collects warnings, each once. */
export function collectWarnings(): { warn: Warn; list(): Message[] } {
  const messages = new Map<string, Message>();
  return {
    warn: (file, text) => void messages.set(`${file}\n${text}`, { file, text }),
    list: () => [...messages.values()],
  };
}

const SYSTEM_CAUSES: Record<string, string> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  ENOENT: 'it does not exist',
  ENOTDIR: 'it is not a folder',
  ENOSPC: 'the disk is full',
};

/** The first line of an error, without the absolute path that the system's errors carry. */
export function causeOf(error: unknown): string {
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  return (syscall && code && (SYSTEM_CAUSES[code] ?? code)) || (message.split('\n')[0] ?? '');
}

/** An author's words within a message, cut to one short line. */
export function quote(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return `"${line.length > 80 ? `${line.slice(0, 79)}…` : line}"`;
}
