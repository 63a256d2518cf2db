import { Volume2, VolumeX } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSoundSwitch } from '../preferences.ts';
import { useText } from '../text.ts';

export function SoundSwitch(): ReactElement {
  const t = useText();
  const [isOn, setIsOn] = useSoundSwitch();
  return (
    <button
      type="button"
      className="arcade-bar-link"
      aria-label={t('sound')}
      aria-pressed={isOn}
      title={t('sound')}
      onClick={() => setIsOn(!isOn)}
    >
      {isOn ? <Volume2 /> : <VolumeX />}
    </button>
  );
}
