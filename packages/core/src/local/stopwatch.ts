import type { Clock } from '../platform.ts';

/** Keeps match time: whole milliseconds that pass only while it runs. */
export class Stopwatch {
  private banked = 0;
  private since: number | null = null;

  constructor(private readonly clock: Clock) {}

  read(): number {
    const passed = this.since === null ? 0 : Math.max(0, this.clock.now() - this.since);
    return Math.floor(this.banked + passed);
  }

  set(time: number): void {
    this.banked = time;
    this.since = this.since === null ? null : this.clock.now();
  }

  run(running: boolean): void {
    if (running !== (this.since !== null)) {
      this.banked = this.read();
      this.since = running ? this.clock.now() : null;
    }
  }
}
