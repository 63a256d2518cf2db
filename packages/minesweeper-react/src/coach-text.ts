import { useText } from './text.ts';

export type CoachText = ReturnType<typeof useText>;
