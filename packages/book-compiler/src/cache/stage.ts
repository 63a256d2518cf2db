import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Fault } from '../fault.ts';

const LONGEST_WAIT_MS = 10_000;

/** This process's own, since a killed build may have had the same id, as in a container. */
const ownStages = new Set<string>();

function isInUse(stage: string): boolean {
  const pid = Number(/^stage-(\d+)-/.exec(path.basename(stage))?.[1]);
  try {
    return pid === process.pid ? ownStages.has(stage) : process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

export function releaseStage(stage: string): void {
  ownStages.delete(stage);
  rmSync(stage, { recursive: true, force: true });
}

/**
 * Makes the folder in which a build's files wait. It is also the site's lock: a build makes its own
 * first, and goes ahead only if it then sees no other. One that a killed build left is cleared away.
 */
export async function claimStage(own: string): Promise<string> {
  const lastTry = Date.now() + LONGEST_WAIT_MS;
  for (;;) {
    mkdirSync(own, { recursive: true });
    const stage = mkdtempSync(path.join(own, `stage-${process.pid}-`));
    ownStages.add(stage);
    const others = readdirSync(own)
      .filter((name) => name.startsWith('stage-') && name !== path.basename(stage))
      .map((name) => path.join(own, name));
    const rival = others.find(isInUse);
    if (!rival) {
      others.forEach(releaseStage);
      return stage;
    }
    releaseStage(stage);
    if (Date.now() > lastTry) {
      throw new Fault(
        path.dirname(own),
        `Another build is writing this site. Try again when it has ended. If there is none, delete ${rival}.`,
      );
    }
    // At random, so that two builds that saw each other do not meet again.
    await setTimeout(50 + Math.random() * 200);
  }
}
