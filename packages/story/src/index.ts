export { act, beginReading, type Action } from './act.ts';
export { isRight } from './answers.ts';
export {
  holds,
  namesIn,
  parseCondition,
  parseName,
  type Condition,
  type Names,
} from './condition.ts';
export { parseReading, type Reading, type Visit } from './reading.ts';
export { resume } from './resume.ts';
export {
  changedBy,
  endingsOf,
  ENERGY,
  FIRST_ENERGY,
  hasNext,
  parseStory,
  STORY_FORMAT,
} from './story.ts';
export type { Line, Statement, Story, StoryChapter } from './story.ts';
export { isShown, viewOf, type StoryView, type VisitView } from './view.ts';
