import { useEffect, useState } from 'react';

/** A browser lists its voices a moment late, and never says that it has none. */
const PATIENCE_MS = 1500;

const fold = (lang: string): string => lang.toLowerCase().replace('_', '-');

export const primaryOf = (lang: string): string => fold(lang).replace(/-.*/, '');

/** The voices for a language, best first. Those on the device lead, since the others send the text away. */
export function voicesFor(all: SpeechSynthesisVoice[], lang: string): SpeechSynthesisVoice[] {
  const rank = (voice: SpeechSynthesisVoice): number =>
    Number(Boolean(voice.localService)) * 4 +
    Number(fold(voice.lang) === fold(lang)) * 2 +
    Number(Boolean(voice.default));
  return all
    .filter((voice) => primaryOf(voice.lang) === primaryOf(lang))
    .sort((a, b) => rank(b) - rank(a));
}

/** The device's voices, or `undefined` while it may still find some. */
export function useVoices(): SpeechSynthesisVoice[] | undefined {
  const [voices, setVoices] = useState<SpeechSynthesisVoice[]>();
  useEffect(() => {
    const speech: SpeechSynthesis | undefined = window.speechSynthesis;
    const look = (): void => setVoices(speech?.getVoices() ?? []);
    const timer = setTimeout(look, speech?.getVoices().length === 0 ? PATIENCE_MS : 0);
    speech?.addEventListener('voiceschanged', look);
    return () => {
      clearTimeout(timer);
      speech?.removeEventListener('voiceschanged', look);
    };
  }, []);
  return voices;
}
