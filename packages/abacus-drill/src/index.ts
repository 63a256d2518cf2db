export { abacusDrill, isRight, RUN } from './abacus-drill.ts';
export type {
  AbacusDrillConfig,
  AbacusDrillMove,
  AbacusDrillState,
  AbacusDrillView,
  Attempt,
  Question,
} from './state.ts';
export { LESSONS, stepAfter, STEPS } from './steps.ts';
export type { Step } from './steps.ts';
export { termsOf } from './sum.ts';
