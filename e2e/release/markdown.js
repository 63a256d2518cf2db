import { readFileSync } from 'node:fs';

/** Each fenced block of a page, with the file name that the paragraph above it begins with. */
export function codeBlocks(page) {
  const text = readFileSync(page, 'utf8');
  return [...text.matchAll(/((?:^.+\n)*)\n```(\w+)\n([^]*?)^```$/gm)].map(
    ([, lead, language, code]) => ({ file: /^`([\w.-]+\.\w+)`/.exec(lead)?.[1], language, code }),
  );
}
