import { changedBy, type Story } from '@parlour/story';
import type { Findings } from '@parlour/story/check';
import { quote } from '../fault.ts';
import { isNear } from '../near.ts';

/** `text` ends a sentence that begins with the chapter's title. */
export interface Problem {
  chapter: number;
  text: string;
}

function describeNames(names: [string, number][]): string {
  const said = names.slice(0, 6).map(([name, value]) => `${name} = ${value}`);
  return said.length > 0 ? `, as when they arrive with ${said.join(', ')}` : '';
}

/** What the check of every path has found, in an author's words. */
export function problemsIn(findings: Findings, story: Story): Problem[] {
  const given = story.chapters.flatMap(({ lines }) =>
    lines.flatMap((line) => changedBy(line) ?? []),
  );
  return [
    ...findings.neverSet.map(({ chapter, name }) => {
      const meant = given.find((each) => each !== name && isNear(name, each));
      const remedy = meant
        ? `Did you mean ${quote(meant)}?`
        : `Add [[set: ${name}]] where the reader gains it.`;
      return { chapter, text: `${quote(name)} is tested but never set. ${remedy}` };
    }),
    ...findings.unreached.map((chapter) => ({
      chapter,
      text: 'no path reaches this chapter. Add a choice that leads here, or look at the conditions on the way.',
    })),
    ...findings.unreachedEndings.map(({ chapter, title }) => ({
      chapter,
      text: `no path reaches the ending ${quote(title)}.`,
    })),
    ...findings.stuck.map(({ chapter, names }) => ({
      chapter,
      text: `a reader can be stuck, with no way on${describeNames(names)}. Add a choice or an ending for that case.`,
    })),
    ...findings.circling.map((chapter) => ({
      chapter,
      text: 'a reader can be stuck going round in circles, since no path from here comes to an end. Add a way out.',
    })),
  ];
}
