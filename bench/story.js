// The build's check of every path, on stories of 500 chapters and 20 names.
import { checkStory } from '../packages/story/dist/check.js';
import { round, verdict } from './report.js';

const CHAPTERS = 500;
const NAMES = 20;

/** Every other chapter may give a name. `testedIn` says which name a chapter tests. */
function storyOf(givenIn, testedIn) {
  const chapters = Array.from({ length: CHAPTERS }, (_, chapter) => {
    const choice = (ahead) => ({
      kind: 'choice',
      label: `On ${ahead}`,
      to: Math.min(chapter + ahead, CHAPTERS - 1),
    });
    const lines = [
      ...(chapter % 2
        ? [{ kind: 'riddle', question: '?', answers: ['!'], gives: `n${givenIn(chapter)}` }]
        : []),
      choice(1),
      { kind: 'if', condition: { op: 'has', name: `n${testedIn(chapter)}` } },
      choice(2),
      { kind: 'end' },
    ];
    const own = chapter === CHAPTERS - 1 ? [{ kind: 'ending', title: 'End' }] : lines;
    return {
      title: `${chapter}`,
      blocks: own.length,
      lines: own.map((line, at) => ({ ...line, at })),
    };
  });
  return { format: 1, chapters };
}

export function run() {
  const stretch = (chapter) => Math.floor((chapter * NAMES) / CHAPTERS);
  const stories = {
    'each name matters for 100 chapters': storyOf(stretch, (chapter) =>
      Math.max(0, stretch(chapter) - (chapter % 4)),
    ),
    'all names matter throughout': storyOf(
      (chapter) => (chapter >> 1) % NAMES,
      (chapter) => chapter % NAMES,
    ),
  };
  for (const [kind, story] of Object.entries(stories)) {
    const began = performance.now();
    const { states, isComplete, reached } = checkStory(story);
    const seconds = (performance.now() - began) / 1000;
    const end = isComplete ? 'complete' : `stopped short, having reached ${reached} chapters`;
    verdict(`${kind}: ${states} states in ${round(seconds)} s, under 2 s (${end})`, seconds < 2);
  }
}
