import { createContext, useContext } from 'react';
import type { Told } from './told.ts';

/** The story as it stands, or `null` in a plain book. Only its type is known to a plain book's code. */
export const StoryContext = createContext<Told | null>(null);

export const useStory = (): Told | null => useContext(StoryContext);
