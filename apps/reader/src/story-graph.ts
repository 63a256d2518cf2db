import { Graph, layout, type Point } from '@dagrejs/dagre';
import { hasNext, type Story } from '@parlour/story';

/** Of a chapter's button, as the stylesheet has it. */
const NODE = { width: 150, height: 60 };

interface Way {
  from: number;
  to: number;
  isConditional: boolean;
}

interface Drawing {
  width: number;
  height: number;
  /** The top left corner of each chapter. */
  corners: Point[];
  arrows: (Way & { path: string })[];
}

function waysIn({ chapters }: Story): Way[] {
  return chapters.flatMap((chapter, from) => {
    const ways = new Map<number, boolean>();
    let depth = 0;
    let isGated = false;
    for (const line of chapter.lines) {
      depth += line.kind === 'if' ? 1 : line.kind === 'end' ? -1 : 0;
      isGated ||= line.kind === 'gate';
      if (line.kind === 'choice') {
        ways.set(line.to, (ways.get(line.to) ?? true) && (depth > 0 || isGated));
      }
    }
    if (hasNext(chapter) && from + 1 < chapters.length) {
      ways.set(from + 1, isGated);
    }
    return [...ways].map(([to, isConditional]) => ({ from, to, isConditional }));
  });
}

/** A line through the first and last points, rounded at the others. */
function pathThrough(points: Point[]): string {
  const steps = points.map(({ x, y }, place) => {
    const next = points[place + 1];
    if (place === 0 || !next) {
      return `${place === 0 ? 'M' : 'L'}${x} ${y}`;
    }
    return `Q${x} ${y} ${(x + next.x) / 2} ${(y + next.y) / 2}`;
  });
  return steps.join('');
}

/** Lays out the chapters from the start downwards, with an arrow for each way on. */
export function drawStory(story: Story): Drawing {
  const graph = new Graph().setGraph({ nodesep: 20, ranksep: 36, marginx: 8, marginy: 8 });
  const ways = waysIn(story);
  story.chapters.forEach((_, chapter) => graph.setNode(`${chapter}`, { ...NODE }));
  ways.forEach(({ from, to }) => graph.setEdge(`${from}`, `${to}`, {}));
  layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    corners: story.chapters.map((_, chapter) => {
      const { x = 0, y = 0 } = graph.node(`${chapter}`);
      return { x: x - NODE.width / 2, y: y - NODE.height / 2 };
    }),
    arrows: ways.map((way) => ({
      ...way,
      path: pathThrough(graph.edge(`${way.from}`, `${way.to}`).points ?? []),
    })),
  };
}
