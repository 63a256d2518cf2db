// The pages with which `dev` shows an author their story, and puts them anywhere in it.
import { readFileSync } from 'node:fs';
import { beginReading, changedBy, ENERGY, FIRST_ENERGY, namesIn, type Story } from '@parlour/story';
import { drawStory } from './story-graph.ts';

/** What a draft build writes as `story-map.json`. */
export interface StoryMap {
  rules: Story;
  problems: { chapter: number; text: string }[];
  summary: string;
}

/** Arrows among more chapters take long to lay out, and nobody could follow them. */
const MOST_DRAWN = 150;
const NAME = 'name:';

const escape = (text: string): string =>
  text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const head = (title: string): string =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${escape(title)}</title>`;

function chapterButton({ rules, problems }: StoryMap, chapter: number, style = ''): string {
  const { title = '', lines = [] } = rules.chapters[chapter] ?? {};
  const count = problems.filter((problem) => problem.chapter === chapter).length;
  const isEnding = lines.some(({ kind }) => kind === 'ending');
  const features = new Set(
    lines
      .map(({ kind }) => kind)
      .filter((kind) => /^(riddle|quiz|game|enemy|gate|ending)$/.test(kind)),
  );
  const notes =
    count > 0
      ? [`${count} warning${count === 1 ? '' : 's'}`]
      : [...(chapter === 0 ? ['start'] : []), ...features];
  const classes = `${isEnding ? 'ending' : ''} ${count > 0 ? 'problem' : ''}`;
  return `<button name="chapter" value="${chapter}" class="${classes}" style="${style}" title="${escape(title)}">${escape(title)} <small>${notes.join(', ')}</small></button>`;
}

function drawing(map: StoryMap): string {
  const { chapters } = map.rules;
  if (chapters.length > MOST_DRAWN) {
    const buttons = chapters.map((_, chapter) => chapterButton(map, chapter));
    return `<p>Arrows are drawn for up to ${MOST_DRAWN} chapters.</p><div class="list">${buttons.join('')}</div>`;
  }
  const { width, height, corners, arrows } = drawStory(map.rules);
  const paths = arrows.map(
    ({ path, isConditional }) =>
      `<path d="${path}"${isConditional ? ' class="conditional"' : ''}/>`,
  );
  const buttons = corners.map(({ x, y }, chapter) =>
    chapterButton(map, chapter, `left:${x}px;top:${y}px`),
  );
  return `<div class="drawing" style="width:${width}px"><svg width="${width}" height="${height}" aria-hidden="true">
<marker id="arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6" orient="auto"><path d="M0 0L8 4L0 8Z"/></marker>
${paths.join('')}</svg>${buttons.join('')}</div>`;
}

function nameFields(story: Story): string {
  const used = story.chapters.flatMap(({ lines }) =>
    lines.flatMap((line) =>
      'condition' in line ? namesIn(line.condition) : (changedBy(line) ?? []),
    ),
  );
  const fields = [...new Set([...used, ENERGY])].map(
    (name) =>
      `<label>${escape(name)} <input type="number" name="${escape(NAME + name)}" value="${name === ENERGY ? FIRST_ENERGY : 0}"></label>`,
  );
  return fields.join('');
}

export function mapPage(map: StoryMap): string {
  const { rules, problems, summary } = map;
  const styles = readFileSync(new URL('../assets/story-map.css', import.meta.url), 'utf8');
  const warnings = problems.map(
    ({ chapter, text }) =>
      `<li>In <b>${escape(rules.chapters[chapter]?.title ?? '')}</b>, ${escape(text)}</li>`,
  );
  return `${head('Story map')}<style>${styles}</style><main><form action="story-jump.html"><div>
<h1>Story map</h1>
<p>${escape(summary)}. A dashed arrow has a condition. <a href="index.html">Back to the book</a></p>
<h2>${warnings.length > 0 ? 'Warnings' : 'No warnings'}</h2><ul>${warnings.join('')}</ul>
<fieldset><legend>Jump in</legend>
<p>Say what the reader arrives with, then pick a chapter. That replaces your reading of this preview.</p>
${nameFields(rules)}</fieldset></div><div class="map">${drawing(map)}</div></form></main>`;
}

/** Saves a reading that begins where the map's form says, and opens the book there. */
export function jumpPage({ rules }: StoryMap, query: URLSearchParams): string {
  const asked = Number(query.get('chapter'));
  const chapter = rules.chapters[asked] ? asked : 0;
  const names = [...query]
    .filter(([field, value]) => field.startsWith(NAME) && /^-?\d{1,9}$/.test(value))
    .map(([field, value]): [string, number] => [field.slice(NAME.length), Number(value)]);
  const saved = JSON.stringify(beginReading(rules, { chapter, names }));
  return `${head('Jumping in')}<script>
localStorage.setItem('parlour:story:' + decodeURIComponent(new URL('.', location).pathname), ${JSON.stringify(saved).replaceAll('<', '\\u003c')});
location.replace('index.html#chapter=${chapter + 1}');
</script>`;
}
