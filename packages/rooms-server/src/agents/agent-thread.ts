import type { Agent, AgentRequest } from '@parlour/core';

/** What a worker thread does with each request. */
export default async function answer(task: {
  moduleUrl: string;
  name: string;
  request: AgentRequest<unknown>;
}): Promise<unknown> {
  const agent: Agent<unknown> = (await import(task.moduleUrl))[task.name];
  return agent.choose(task.request);
}
