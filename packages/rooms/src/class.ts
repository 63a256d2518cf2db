export { readClassList } from './class/class-list.ts';
export type { ClassListReading } from './class/class-list.ts';
export { resultsCsv } from './class/csv.ts';
export type { CsvWords } from './class/csv.ts';
export { hardestItems, itemsOf, slipsOf } from './class/summary.ts';
