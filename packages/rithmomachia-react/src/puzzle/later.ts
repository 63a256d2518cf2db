import { later } from '@parlour/react';

export const PuzzleScreen = later(async () => (await import('./puzzle-screen.tsx')).PuzzleScreen);
