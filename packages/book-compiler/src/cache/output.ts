import * as fs from 'node:fs';
import { copyFile, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { digest } from './digest.ts';
import { Fault } from '../fault.ts';
import { RECORD_FILE, packBuildRecord, readBuildRecord, type BuildRecord } from './build-record.ts';
import { OWN_FOLDER } from './out-folder.ts';
import { claimStage, releaseStage } from './stage.ts';
import { isInside } from '../sources/source-file.ts';

interface Planned {
  stamp: string;
  size: number;
  /** Where the file waits, or `null` if the site already has it. */
  staged: string | null;
}

const statOf = (location: string): fs.Stats | undefined => {
  try {
    return fs.lstatSync(location, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
};

/** A link among the site's folders would lead a write somewhere else. */
function checkFolders(site: string, names: string[]): void {
  const seen = new Set(['.']);
  for (const name of names) {
    for (let up = path.posix.dirname(name); !seen.has(up); up = path.posix.dirname(up)) {
      seen.add(up);
      if (statOf(path.join(site, up))?.isDirectory() === false) {
        throw new Fault(path.join(site, up), 'The site needs a plain folder here. Move this away.');
      }
    }
  }
}

/**
 * The site being built. New files wait in a staging folder, so that the site stays as it was until
 * `commit`, and a file whose stamp is known is never made twice.
 */
export class Output {
  readonly earlier: BuildRecord;
  private readonly isRecordLost: boolean;
  private readonly byStamp = new Map<string, string>();
  private readonly planned = new Map<string, Planned>();
  private readonly intact = new Set<string>();
  private readonly own: string;
  private count = 0;

  /** Waits until no other build is writing the folder. */
  static async open(folder: string, isDraft: boolean): Promise<Output> {
    const own = path.join(folder, OWN_FOLDER);
    checkFolders(folder, [`${OWN_FOLDER}/${RECORD_FILE}`]);
    const made = fs.mkdirSync(own, { recursive: true });
    return new Output(folder, await claimStage(own), made, isDraft);
  }

  private constructor(
    private readonly folder: string,
    private readonly stage: string,
    /** The topmost folder that was made for this build. */
    private readonly made: string | undefined,
    /** Its pictures are made only when they are asked for. */
    readonly isDraft: boolean,
  ) {
    this.own = path.join(folder, OWN_FOLDER);
    const record = readBuildRecord(path.join(this.own, RECORD_FILE));
    this.isRecordLost = !record && fs.existsSync(path.join(this.own, RECORD_FILE));
    this.earlier = record ?? { files: new Map(), books: new Map() };
    this.earlier.files.forEach(([stamp], name) => this.byStamp.set(stamp, name));
  }

  private locate(name: string): string {
    const location = path.join(this.folder, name);
    if (name.includes('..') && !isInside(this.folder, location)) {
      throw new Fault(name, 'It would lie outside the site.');
    }
    return location;
  }

  private isIntact(name: string): boolean {
    const size = this.earlier.files.get(name)?.[1];
    if (size !== undefined && !this.intact.has(name) && statOf(this.locate(name))?.size === size) {
      this.intact.add(name);
    }
    return this.intact.has(name);
  }

  /** Whether a file with this stamp can be had without making it. */
  private has(stamp: string): boolean {
    return this.isIntact(this.byStamp.get(stamp) ?? '');
  }

  stampOf(name: string): string | undefined {
    return this.planned.get(name)?.stamp;
  }

  /** Plans a file. `make` is called only if the site has none with this stamp. */
  async put(name: string, stamp: string, make: () => Promise<Uint8Array | string>): Promise<void> {
    if (
      this.stampOf(name) === stamp ||
      (this.earlier.files.get(name)?.[0] === stamp && this.keep([name]))
    ) {
      return;
    }
    const staged = path.join(this.stage, String((this.count += 1)));
    if (this.has(stamp)) {
      await copyFile(this.locate(this.byStamp.get(stamp) ?? ''), staged);
    } else {
      await writeFile(staged, await make());
    }
    this.planned.set(name, { stamp, size: fs.statSync(staged).size, staged });
  }

  write(name: string, content: string): Promise<void> {
    return this.put(name, digest(content), async () => content);
  }

  /** Plans to leave files as they are, if every one of them is still there. */
  keep(names: string[]): boolean {
    if (!names.every((name) => this.isIntact(name))) {
      return false;
    }
    for (const name of names) {
      const [stamp = '', size = 0] = this.earlier.files.get(name) ?? [];
      this.planned.set(name, { stamp, size, staged: null });
    }
    return true;
  }

  forget(names: Iterable<string>): void {
    [...names].forEach((name) => this.planned.delete(name));
  }

  /** The text that a planned file will have. */
  read(name: string): string {
    return fs.readFileSync(this.planned.get(name)?.staged ?? this.locate(name), 'utf8');
  }

  /** The content that a planned file will have, or that a file of the last build has. */
  readBytes(name: string): Promise<Buffer> {
    return readFile(this.planned.get(name)?.staged ?? this.locate(name));
  }

  private saveRecord(record: BuildRecord): void {
    const draft = path.join(this.stage, 'record');
    fs.writeFileSync(draft, packBuildRecord(record));
    fs.renameSync(draft, path.join(this.own, RECORD_FILE));
  }

  private remove(name: string): void {
    fs.rmSync(this.locate(name), { force: true });
    try {
      for (let up = path.posix.dirname(name); up !== '.'; up = path.posix.dirname(up)) {
        fs.rmdirSync(this.locate(up));
      }
    } catch {
      // The folder still holds something.
    }
  }

  /** Moves the new files in, and removes those of ours that are no longer wanted. */
  commit(books: BuildRecord['books']): void {
    const moves = [...this.planned].flatMap(([name, { staged }]) =>
      staged ? { name, staged } : [],
    );
    const stale = [...this.earlier.files.keys()].filter((name) => !this.planned.has(name));
    checkFolders(this.folder, [...moves.map(({ name }) => name), ...stale]);
    // Where a disk ignores case, a renamed book's new files are its old ones.
    const ours = new Set([...this.earlier.files.keys()].map((name) => name.toLowerCase()));
    const wanted = new Set(moves.map(({ name }) => name.toLowerCase()));
    const foreign = moves.find(
      ({ name }) =>
        !this.isRecordLost && !ours.has(name.toLowerCase()) && statOf(this.locate(name)),
    );
    if (foreign) {
      throw new Fault(
        this.locate(foreign.name),
        'parlour-books did not write this file, and would overwrite it. Move it away.',
      );
    }

    if (moves.length > 0) {
      // Should the build be killed from here on, the next one still knows which files are ours.
      const files = new Map(this.earlier.files);
      moves.forEach(({ name }) => files.set(name, ['', -1]));
      this.saveRecord({ files, books: this.earlier.books });
    }
    stale.filter((name) => wanted.has(name.toLowerCase())).forEach((name) => this.remove(name));
    const isPage = ({ name }: { name: string }): number =>
      Number(/(index\.html|manifest\.json)$/.test(name));
    for (const { name, staged } of moves.sort((a, b) => isPage(a) - isPage(b))) {
      fs.mkdirSync(path.dirname(this.locate(name)), { recursive: true });
      fs.renameSync(staged, this.locate(name));
    }
    stale.filter((name) => !wanted.has(name.toLowerCase())).forEach((name) => this.remove(name));
    const files: BuildRecord['files'] = new Map();
    this.planned.forEach(({ stamp, size }, name) => files.set(name, [stamp, size]));
    this.saveRecord({ files, books });
  }

  /** Clears up. A folder made for a build that never committed goes too. */
  close(): void {
    if (this.made && !fs.existsSync(path.join(this.own, RECORD_FILE))) {
      fs.rmSync(this.made, { recursive: true, force: true });
    }
    releaseStage(this.stage);
  }
}

/** A book's or a shelf's part of the site. It notes the files that it plans. */
export class OutputFolder {
  readonly files = new Set<string>();

  constructor(
    readonly site: Output,
    readonly prefix: string,
  ) {}

  async put(name: string, stamp: string, make: () => Promise<Uint8Array | string>): Promise<void> {
    await this.site.put(this.prefix + name, stamp, make);
    this.files.add(this.prefix + name);
  }

  write(name: string, content: string): Promise<void> {
    return this.put(name, digest(content), async () => content);
  }
}
