export { ambushesAfter, capturersOf, optionsOf, readyAmbushes } from './selection/options.ts';
export type { MoveOption } from './selection/options.ts';
export { capturesOnOffer, nextSelection, previewOf } from './selection/steps.ts';
export type { Selection, SelectionStep } from './selection/steps.ts';
