export { Abacus } from './abacus.tsx';
export type { AbacusProps } from './abacus.tsx';
export { useBeadDescription } from './description.ts';
export { AbacusSettingsPanel } from './settings-panel.tsx';
export { AbacusSettingsProvider, useAbacusSettings } from './settings.tsx';
export type { AbacusSettings, BeadShape, ColorScheme } from './settings.tsx';
export { useAbacusLesson } from './lesson.tsx';
