export { Homework } from './homework/homework.tsx';
export type { HomeworkProps } from './homework/homework.tsx';
export { HomeworkResults } from './homework/homework-results.tsx';
export type { HomeworkResultsProps } from './homework/homework-results.tsx';
export { TeacherDesk } from './homework/teacher-desk.tsx';
export type { TeacherDeskProps } from './homework/teacher-desk.tsx';
