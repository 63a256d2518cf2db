import { ok, refuse, type Result } from '@parlour/core';
import { keysOf } from './keys.ts';
import { READING_VERSION, type Reading, type Visit } from './reading.ts';
import { isChallenge, isFight, type Story } from './story.ts';
import { ELSEWHERE, viewOf, type StoryView } from './view.ts';

/** `visit` says where the reader saw what they acted on, so a second tap or a stale tab is refused. */
export type Action =
  | { type: 'choose' | 'win' | 'fail' | 'pass'; visit: number; line: number }
  | { type: 'next'; visit: number }
  /** Returns to that visit, and forgets all that followed it. */
  | { type: 'take-back'; visit: number }
  /** A fight has left the reader with this much. */
  | { type: 'energy'; energy: number }
  | { type: 'restart' };

/** Notes the ending that a reading stands at. */
export function withEnding(story: Story, reading: Reading): Reading {
  const { chapter, ending } = viewOf(story, reading);
  const line = story.chapters[chapter]?.lines[ending ?? -1];
  return line?.kind === 'ending' && !reading.endings.includes(line.title)
    ? { ...reading, endings: [...reading.endings, line.title] }
    : reading;
}

/** A reading at the story's start or, for an author who is trying it out, at any chapter with any names. */
export function beginReading(
  story: Story,
  from?: { chapter: number; names: [string, number][] },
): Reading {
  const { chapters } = keysOf(story);
  const visits = [{ chapter: chapters[from?.chapter ?? 0] ?? chapters[0] ?? '' }];
  return withEnding(story, {
    version: READING_VERSION,
    visits,
    endings: [],
    ...(from && { given: from.names }),
  });
}

const amend = (
  reading: Reading,
  place: number,
  change: (visit: Visit) => Partial<Visit>,
): Reading => ({
  ...reading,
  visits: reading.visits.map((visit, each) =>
    each === place ? { ...visit, ...change(visit) } : visit,
  ),
});

/** A win in an earlier chapter may shut a gate that the reader has passed. They then stand at it. */
function stopAtGate(story: Story, reading: Reading, before: StoryView): Reading {
  const shut = viewOf(story, reading).visits.findIndex(
    ({ hasNext }, place) => !hasNext && before.visits[place]?.hasNext,
  );
  return shut < 0 ? reading : { ...reading, visits: reading.visits.slice(0, shut + 1) };
}

function spendEnergy(story: Story, reading: Reading, view: StoryView, energy: number): Reading {
  const lines = story.chapters[view.chapter]?.lines ?? [];
  const fight = view.shown.filter((line) => isFight(lines[line])).at(-1);
  const key = keysOf(story).lines[view.chapter]?.[fight ?? -1] ?? ELSEWHERE;
  return amend(reading, reading.visits.length - 1, (visit) => ({
    energy: { ...visit.energy, [key]: (visit.energy?.[key] ?? 0) + energy - view.energy },
  }));
}

function apply(story: Story, reading: Reading, action: Action): Result<Reading> {
  if (action.type === 'restart') {
    return ok({ ...beginReading(story), endings: reading.endings });
  }
  const view = viewOf(story, reading);
  if (action.type === 'energy') {
    const isValid = Number.isSafeInteger(action.energy) && action.energy >= 0;
    return isValid ? ok(spendEnergy(story, reading, view, action.energy)) : refuse('bad-energy');
  }
  const keys = keysOf(story);
  const visit = view.visits[action.visit];
  const isHere = action.visit === view.visits.length - 1;
  if (!visit) {
    return refuse('not-visited');
  }
  const goTo = (next: Visit): Result<Reading> =>
    ok({ ...reading, visits: [...reading.visits, next] });
  if (action.type === 'take-back') {
    return isHere
      ? refuse('nothing-to-take-back')
      : ok({ ...reading, visits: reading.visits.slice(0, action.visit + 1) });
  }
  if (action.type === 'next') {
    const chapter = keys.chapters[visit.chapter + 1];
    return isHere && visit.hasNext && chapter !== undefined
      ? goTo({ chapter })
      : refuse('no-way-on');
  }

  const line = story.chapters[visit.chapter]?.lines[action.line];
  const key = keys.lines[visit.chapter]?.[action.line] ?? '';
  const won = amend(reading, action.visit, (each) => ({ won: [...(each.won ?? []), key] }));
  if (action.type === 'choose') {
    return isHere && line?.kind === 'choice' && visit.choices.includes(action.line)
      ? goTo({ chapter: keys.chapters[line.to] ?? '', via: key })
      : refuse('not-offered');
  }
  if (action.type === 'pass') {
    return isHere && view.mayPass && view.gate === action.line ? ok(won) : refuse('gate-shut');
  }
  if (
    !isChallenge(line) ||
    !visit.isOpen ||
    !visit.shown.includes(action.line) ||
    visit.won.includes(action.line)
  ) {
    return refuse('not-offered');
  }
  if (action.type === 'win') {
    return ok(stopAtGate(story, won, view));
  }
  return ok(
    amend(reading, action.visit, ({ failed }) => ({
      failed: { ...failed, [key]: (failed?.[key] ?? 0) + 1 },
    })),
  );
}

/** The story's reducer. A refusal changes nothing. */
export function act(story: Story, reading: Reading, action: Action): Result<Reading> {
  const result = apply(story, reading, action);
  return result.ok ? ok(withEnding(story, result.value)) : result;
}
