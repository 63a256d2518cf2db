import { useTroubleText } from './common-text.ts';
import { defineText, type Translate } from './text.ts';

/** Apart from the common text, so that a game that explains no move does not load it. */
const useMoveText = defineText('parlour', {
  en: {
    'reason.not-your-turn': 'It is not your turn.',
    'reason.not-your-seat': 'You are not playing that seat.',
    'reason.match-over': 'The game is over.',
    'reason.paused': 'The game is paused.',
  },
  de: {
    'reason.not-your-turn': 'Du bist nicht am Zug.',
    'reason.not-your-seat': 'Auf diesem Platz spielst du nicht.',
    'reason.match-over': 'Das Spiel ist vorbei.',
    'reason.paused': 'Das Spiel ist angehalten.',
  },
});

/** Puts a refusal's code into words, from the given text if it knows the code. */
export function useExplanation(own?: Pick<Translate<never>, 'reason'>): (code: string) => string {
  const t = useMoveText();
  return useTroubleText({ reason: (code) => own?.reason(code) ?? t.reason(code) });
}
