import { IconButton, Slider, useLanguage } from '@parlour/react';
import { Pause, Play, SkipBack, SkipForward, SlidersHorizontal, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { nameOfLanguage } from '../language-name.ts';
import { SPEED, usePreferences } from '../preferences.ts';
import { useText } from '../text.ts';
import { useNarration, type Narrating } from './use-narration.ts';
import { primaryOf, useVoices, voicesFor } from './use-voices.ts';

/** The player that reads a book with the device's own voices. It lies at the foot of the view. */
export function ReadAloud({
  onClose,
  ...narrating
}: Narrating & { onClose(): void }): ReactElement {
  const { lang } = narrating;
  const t = useText();
  const locale = useLanguage();
  const [{ speed = 100, voices: chosen = {} }, change] = usePreferences();
  const [isSetting, setSetting] = useState(false);
  const all = useVoices();
  function voiceOf(language: string): SpeechSynthesisVoice | undefined {
    const fitting = voicesFor(all ?? [], language);
    return fitting.find(({ name }) => name === chosen[primaryOf(language)]) ?? fitting[0];
  }
  const voice = voiceOf(lang);
  const { status, toggle, skip } = useNarration(
    narrating,
    voice ? (language) => voiceOf(language) ?? voice : null,
    speed / 100,
  );
  const news =
    all && !voice
      ? t('noVoice', { language: nameOfLanguage(lang, locale) })
      : { playing: '', paused: '', waiting: t('yourTurn'), failed: t('voiceFailed') }[status];
  return (
    <div className="parlour-book-aloud" role="group" aria-label={t('readAloud')}>
      {isSetting && voice && (
        <div className="parlour-book-voice">
          <Slider
            label={t('speed')}
            {...SPEED}
            step={10}
            value={speed}
            text={`${(speed / 100).toLocaleString(locale)}×`}
            onChange={(value) => change({ speed: value })}
          />
          <label>
            <span className="parlour-label">{t('voice')}</span>
            <select
              className="parlour-book-field"
              value={voice.name}
              onChange={({ target }) =>
                change({ voices: { ...chosen, [primaryOf(lang)]: target.value } })
              }
            >
              {[...new Set(voicesFor(all ?? [], lang).map(({ name }) => name))].map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          </label>
        </div>
      )}
      <p className="parlour-book-aside" role="status">
        {news}
      </p>
      {voice && (
        <>
          <IconButton
            label={t('voiceSettings')}
            tone="quiet"
            aria-expanded={isSetting}
            onClick={() => setSetting(!isSetting)}
          >
            <SlidersHorizontal />
          </IconButton>
          <IconButton label={t('previousSentence')} tone="quiet" onClick={() => skip(-1)}>
            <SkipBack />
          </IconButton>
          <IconButton
            label={t(status === 'playing' ? 'pauseAloud' : 'resumeAloud')}
            tone="primary"
            onClick={toggle}
          >
            {status === 'playing' ? <Pause /> : <Play />}
          </IconButton>
          <IconButton label={t('nextSentence')} tone="quiet" onClick={() => skip(1)}>
            <SkipForward />
          </IconButton>
        </>
      )}
      <IconButton label={t('stopAloud')} tone="quiet" onClick={onClose}>
        <X />
      </IconButton>
    </div>
  );
}
