// All that a story adds to the reader. A book without story lines never loads it.
export { Belongings } from './belongings.tsx';
export { StoryText } from './story-text.tsx';
export { openStory } from './teller.ts';
