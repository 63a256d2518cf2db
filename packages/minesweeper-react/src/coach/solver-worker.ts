import { answer, type Question } from './questions.ts';

addEventListener('message', ({ data }: MessageEvent<Question>) => postMessage(answer(data)));
