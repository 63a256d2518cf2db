export {
  beginHomework,
  deleteHomework,
  handIn,
  homeworkGames,
  homeworkResults,
  openHomework,
  setHomework,
} from './homework/requests.ts';
export type { HomeworkReport, SetHomework } from './homework/requests.ts';
export { createHomeworkDevice, savedHomeworkSchema } from './homework/device.ts';
export type { SavedChild, SavedHomework, HomeworkDevice } from './homework/device.ts';
export { HOMEWORK_LIMITS } from './homework/types.ts';
export type { Homework, HomeworkPlace, HomeworkTerms } from './homework/types.ts';
