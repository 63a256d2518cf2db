export { checkConformance } from './conformance.ts';
export type { ConformanceOptions, ConformanceReport } from './conformance.ts';
export { checkRace } from './race/check-race.ts';
export { manualClock, memoryStorage, openTestSession, unwrap } from './test-session.ts';
export type { ManualClock } from './test-session.ts';
