export {
  exportRecords,
  importRecords,
  LARGEST_RECORDS_FILE,
  readRecordsFile,
} from './records/file.ts';
export { measure } from './records/measures.ts';
export type { Measures } from './records/measures.ts';
export {
  bestWithoutFlags,
  idOf,
  mergeRecords,
  rankOf,
  recordsSchema,
  summarise,
  tableOf,
  withGame,
} from './records/tables.ts';
export type { Entry, Records, Summary, Table } from './records/tables.ts';
export { dailyTry, triesSchema, withDailyBegun, withResult } from './records/tries.ts';
export type { Tries } from './records/tries.ts';
export { dayOf } from '@parlour/core';
